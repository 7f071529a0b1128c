import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hasBots } from '../../../kit/rules/defaults.js';
import { isPlayedInRooms, type Config } from '../config.js';
import { Asset } from './assets.js';

export type Mode = 'play' | 'daily' | 'online';

/** A game as the ready arcade shows it. */
export interface Exhibit {
  readonly name: string;
  readonly title: string;
  readonly about?: string;
  /** Its view's tag. The config may have named none. */
  readonly tag?: string;
  /** What defines that element, unless the kit does: a file, or an address. */
  readonly script?: Asset | string;
  /** Whether `site/` has a picture of it. */
  readonly hasArt: boolean;
  /** The first is the main one. */
  readonly modes: readonly Mode[];
  readonly hasBoards: boolean;
  /** The bots that sit down with someone who plays alone, for a game whose rules have `players`. */
  readonly opponents: number;
}

const KIT_VIEWS = new Map([
  ['uno', { title: 'Uno', tag: 'uno-table' }],
  ['debris', { title: 'Space Debris', tag: 'debris-field' }],
  ['simon', { title: 'Simon', tag: 'simon-board' }],
]);

const titleOf = (name: string) =>
  name.replace(/^./, (first) => first.toUpperCase()).replaceAll('-', ' ');

/** A path is relative to the config. */
function openScript(config: Config, game: string, script: string) {
  if (/^https?:/i.test(script)) return script;
  const folder = config.path ? dirname(config.path) : '';
  const path = script.startsWith('file:') ? fileURLToPath(script) : resolve(folder, script);
  if (existsSync(path)) return new Asset(path);
  throw new Error(`"views.${game}.script" names ${path}, which does not exist.`);
}

/** The config's own games come first. */
export function listExhibits(config: Config): Exhibit[] {
  const unknown = Object.keys(config.views).find((name) => !config.games.has(name));
  if (unknown) throw new Error(`"views.${unknown}" is for no game. Add it to "games".`);
  const own = [...config.games.keys()].filter((name) => !KIT_VIEWS.has(name));

  return [...own, ...KIT_VIEWS.keys()].map((name) => {
    const view = config.views[name];
    const boards = config.boards.get(name) ?? [];
    const game = config.games.get(name)!;
    const hasRooms = isPlayedInRooms(game);
    const hasDaily = KIT_VIEWS.has(name) || boards.some(({ options }) => options.daily);
    const modes: Mode[] = hasDaily ? ['play', 'daily'] : ['play'];
    // A game with no high scores is at its best among people.
    if (hasRooms) modes.splice(boards.length ? modes.length : 0, 0, 'online');
    return {
      name,
      title: view?.title ?? KIT_VIEWS.get(name)?.title ?? titleOf(name),
      about: view?.about,
      tag: view?.tag ?? KIT_VIEWS.get(name)?.tag,
      script: view && openScript(config, name, view.script),
      hasArt: KIT_VIEWS.has(name),
      modes,
      hasBoards: boards.length > 0,
      opponents: game.rules.players && hasBots(game.rules) ? game.rules.players.min - 1 : 0,
    };
  });
}
