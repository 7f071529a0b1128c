// What the owner can do, each with the question that comes first.
import { html } from 'lit';
import type { PlayerAnswer, RoomAnswer, RowAnswer } from '../src/admin/answers.js';
import { ask, path } from './api.js';

export interface Action {
  readonly label: string;
  /** Tells this button from the others of its label. */
  readonly subject: string;
  /** Asked first, for what is not easily undone. */
  readonly warning?: string;
  readonly done?: string;
  run(): Promise<unknown>;
}

export type Act = (action: Action) => void;

/** Keeps a right-to-left name from reordering the sentence round it. */
const named = (name: string) => `\u2068${name}\u2069`;

export const buttons = (act: Act, ...actions: Action[]) =>
  html`<div class="actions">
    ${actions.map(
      (action) =>
        html`<button aria-label="${action.label}: ${action.subject}" @click=${() => act(action)}>
          ${action.label}
        </button>`,
    )}
  </div>`;

export const closeRoom = ({ code }: RoomAnswer): Action => ({
  label: 'Close',
  subject: code,
  warning: `Close room ${code}? Its match ends for everyone.`,
  done: `Room ${code} is closed.`,
  run: () => ask(path`admin/rooms/${code}`, 'DELETE'),
});

export const removeRun = (game: string, { id, name, score }: RowAnswer): Action => ({
  label: 'Remove',
  subject: name,
  warning: `Remove the ${score} by ${named(name)}? That run cannot be sent again.`,
  done: 'The run is removed.',
  run: () => ask(path`leaderboards/${game}/${id}`, 'DELETE'),
});

type Someone = Pick<PlayerAnswer, 'id' | 'name'>;

export const ban = ({ id, name }: Someone): Action => ({
  label: 'Ban',
  subject: name,
  warning: `Ban ${named(name)}? They leave every room and board until you lift the ban.`,
  done: `${named(name)} is banned.`,
  run: () => ask(path`players/${id}/ban`, 'PUT'),
});

const liftBan = ({ id, name }: Someone): Action => ({
  label: 'Lift ban',
  subject: name,
  done: `${named(name)} may play again.`,
  run: () => ask(path`players/${id}/ban`, 'DELETE'),
});

const exportPlayer = ({ id, name }: Someone): Action => ({
  label: 'Export',
  subject: name,
  async run() {
    const kept = JSON.stringify(await ask<object>(path`players/${id}`));
    const href = URL.createObjectURL(new Blob([kept], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: 'player.json' }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
});

const erase = ({ id, name }: Someone): Action => ({
  label: 'Erase',
  subject: name,
  warning: `Erase ${named(name)}? Their name, scores, replays and any ban are gone for good.`,
  done: 'The player is erased.',
  run: () => ask(path`players/${id}`, 'DELETE'),
});

export const playerActions = (player: PlayerAnswer) => [
  (player.banned ? liftBan : ban)(player),
  exportPlayer(player),
  erase(player),
];
