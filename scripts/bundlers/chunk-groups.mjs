import { games, inRoot } from '../lib/project.mjs';

/**
 * Rollup's `manualChunks`. Left alone, it makes a chunk for each set of entries that share a module:
 * fifteen for Simon, which gzip badly. Here a game is four: `base`, `engine`, its view and its model.
 */
export function groupChunks() {
  let groups;
  return (id, { getModuleInfo }) => (groups ??= findGroups(getModuleInfo)).get(id);
}

function findGroups(getModuleInfo) {
  function importedBy(entry) {
    const ids = new Set([inRoot(`dist/components/${entry}.js`)]);
    for (const id of ids) getModuleInfo(id).importedIds.forEach((imported) => ids.add(imported));
    return [...ids];
  }
  const inEveryGame = (file) =>
    games
      .map((game) => importedBy(`${game}/${file}`))
      .reduce((common, ids) => common.filter((id) => ids.includes(id)));

  const groups = new Map();
  const assign = (name, ids) => ids.forEach((id) => groups.has(id) || groups.set(id, name));
  const online = importedBy('online/room/index').concat(importedBy('online/leaderboard/index'));
  assign('base', inEveryGame('view'));
  // Or a room would fetch the engine for the sake of a module or two.
  assign(
    'base',
    inEveryGame('index').filter((id) => online.includes(id)),
  );
  assign('engine', inEveryGame('index'));
  for (const game of games) {
    const isOwn = (id) => new RegExp(`[\\\\/]${game}\\b`).test(id.slice(inRoot('dist').length));
    assign(`${game}-view`, importedBy(`${game}/view`).filter(isOwn));
    assign(`${game}-model`, importedBy(`${game}/index`).filter(isOwn));
  }
  return groups;
}
