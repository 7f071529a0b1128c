// The looks that people at this device have picked, by name. They are no part of a game or its save.
import { defaultLook, freeLook, isLook, type Look } from '../../channels/looks.js';
import type { Status } from '../../channels/protocol.js';
import { lookOf } from './face.js';

const KEY = 'arcade-elements:looks';
const MOST_KEPT = 50;

type Source = Pick<Partial<Status>, 'looks' | 'saving'>;

let picked = new Map<string, Look>();
let hasRead = false;

function picks({ saving }: Source) {
  if (hasRead || !saving) return picked;
  hasRead = true;
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? '[]') as [string, unknown][];
    picked = new Map([
      ...stored.filter((pick): pick is [string, Look] => isLook(pick[1])),
      ...picked,
    ]);
  } catch {
    // Blocked or damaged storage leaves everyone their default.
  }
  return picked;
}

/** Keeps these names' looks: for good if the channel is saving, and otherwise while the page lasts. */
export function rememberLooks(status: Source, looks: readonly (readonly [string, Look])[]) {
  // Another tab may have stored some since.
  hasRead = false;
  const others = [...picks(status)].filter(([name]) => looks.every(([each]) => each !== name));
  picked = new Map([...others, ...looks].slice(-MOST_KEPT));
  try {
    if (status.saving) localStorage.setItem(KEY, JSON.stringify([...picked]));
  } catch {
    // They still last as long as the page.
  }
}

/** Each seat's look: the room's, else the one picked under that name, else one that is free. */
export function looksOf(status: Source, names: readonly string[]) {
  if (status.looks) return names.map((_, seat) => lookOf(status, seat));
  const taken: Look[] = [];
  const claim = (look?: Look) => {
    if (!look || taken.some(({ color }) => color === look.color)) return undefined;
    taken.push(look);
    return look;
  };
  return names
    .map((name) => claim(picks(status).get(name)))
    .map((look, seat) => {
      const usual = defaultLook(seat);
      return look ?? claim(taken.some(({ face }) => face === usual.face) ? undefined : usual);
    })
    .map((look) => look ?? claim(freeLook(taken)) ?? freeLook(taken));
}
