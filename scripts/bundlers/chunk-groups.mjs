import { games, inRoot } from '../lib/project.mjs';

/**
 * Rollup's `manualChunks`. Left alone, it makes a chunk for each set of entries that share a module:
 * fifteen for Simon, which gzip badly and cost a request each. Here it is four: `base`, `engine`,
 * its view and its model.
 */
export function groupChunks() {
  let groups;
  return (id, graph) => (groups ??= findGroups(graph)).get(id);
}

const inBoth = (some, others) => some.filter((id) => others.includes(id));

const gameOf = (id) =>
  id.startsWith(inRoot('dist')) &&
  games.find((game) => new RegExp(`[\\\\/]${game}\\b`).test(id.slice(inRoot('dist').length)));

function findGroups({ getModuleIds, getModuleInfo }) {
  function importedBy(root) {
    const ids = new Set([root]);
    for (const id of ids) getModuleInfo(id).importedIds.forEach((imported) => ids.add(imported));
    return [...ids];
  }
  const entry = (name) => importedBy(inRoot(`dist/components/${name}.js`));
  /** The entries, and all that is fetched by an `import()`. */
  const roots = [...getModuleIds()]
    .map(getModuleInfo)
    .filter(({ id, isEntry, dynamicImporters }) =>
      isEntry ? id !== inRoot('dist/components/index.js') : dynamicImporters.length,
    )
    .map(({ id }) => ({ id, needs: importedBy(id) }));
  const neededBy = (isWanted) => roots.flatMap(({ id, needs }) => (isWanted(id) ? needs : []));

  // A module goes in the first group that names it.
  const groups = new Map();
  const assign = (name, ids) => ids.forEach((id) => groups.has(id) || groups.set(id, name));
  for (const game of games) {
    const elsewhere = neededBy((id) => gameOf(id) !== game);
    const isOwn = (id) => gameOf(id) === game || !elsewhere.includes(id);
    assign(`${game}-view`, entry(`${game}/view`).filter(isOwn));
    assign(`${game}-model`, entry(`${game}/index`).filter(isOwn));
  }

  const [room, board] = [entry('online/room/index'), entry('online/leaderboard/index')];
  // Each game needs all that the lighter ones share, and a little more.
  assign('base', entry('simon/view'));
  // Or a room would fetch the engine for the sake of a module or two.
  assign('base', inBoth(entry('simon/index'), [...room, ...board]));
  assign('engine', entry('simon/index'));
  const inUno = neededBy((id) => gameOf(id) === 'uno');
  const inRoom = neededBy((id) => id.startsWith(inRoot('dist/components/online/room')));
  assign('controls', [...entry('debris/view'), ...inBoth(inUno, board)]);
  assign('faces', [...entry('uno/view'), ...inBoth(entry('uno/setup/forms'), inRoom)]);
  assign('playback', entry('debris/index'));
  assign('bots', entry('uno/index'));
  assign('online-base', inBoth(board, inRoom));
  return groups;
}
