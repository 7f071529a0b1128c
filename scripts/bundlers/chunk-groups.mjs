import { games, inRoot } from '../lib/project.mjs';

/**
 * Rollup's `manualChunks`. Left alone, it makes a chunk for each set of entries that share a module:
 * fifteen for Simon, which gzip badly. Here it is four: `base`, `engine`, its view and its model.
 */
export function groupChunks() {
  let groups;
  return (id, { getModuleInfo }) => (groups ??= findGroups(getModuleInfo)).get(id);
}

const inBoth = (some, others) => some.filter((id) => others.includes(id));

function findGroups(getModuleInfo) {
  function importedBy(entry) {
    const ids = new Set([inRoot(`dist/components/${entry}.js`)]);
    for (const id of ids) getModuleInfo(id).importedIds.forEach((imported) => ids.add(imported));
    return [...ids];
  }
  const inEveryGame = (file) => games.map((game) => importedBy(`${game}/${file}`)).reduce(inBoth);

  const groups = new Map();
  const assign = (name, ids) => ids.forEach((id) => groups.has(id) || groups.set(id, name));
  const [room, board] = ['room', 'leaderboard'].map((name) => importedBy(`online/${name}/index`));
  const online = [...new Set([...room, ...board])];
  const views = games.flatMap((game) => importedBy(`${game}/view`));
  assign('base', inEveryGame('view'));
  // Or a room would fetch the engine for the sake of a module or two.
  assign('base', inBoth(inEveryGame('index'), online));
  assign('engine', inEveryGame('index'));
  const isRepeated = (id, index) => views.indexOf(id) < index;
  assign('controls', [...views.filter(isRepeated), ...inBoth(views, online)]);
  assign('online-base', inBoth(room, board));
  for (const game of games) {
    const isOwn = (id) => new RegExp(`[\\\\/]${game}\\b`).test(id.slice(inRoot('dist').length));
    assign(`${game}-view`, importedBy(`${game}/view`).filter(isOwn));
    assign(`${game}-model`, importedBy(`${game}/index`).filter(isOwn));
  }
  return groups;
}
