import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { face } from '../../../kit/elements.js';
import type { Contestant, Scene } from './scene.js';

const CROSS = 'M8 8l8 8m0-8l-8 8';

const ICONS = {
  answering: 'M7 12h.01M12 12h.01M17 12h.01',
  answered: 'M8 11.5h8V17H8zM9.5 11V9a2.5 2.5 0 015 0v2',
  right: 'M7 12.5l3.5 3.5L17 9',
  wrong: CROSS,
  passed: 'M12 7v5.5l3.5 2',
  out: CROSS,
};

function markOf({ verdict, outIn, answering }: Contestant, { state, isShowing }: Scene) {
  if (verdict) return verdict;
  if (outIn !== null) return 'out';
  if (state.phase !== 'listening' || isShowing) return null;
  return answering ? 'answering' : 'answered';
}

export const portrait = ({ look, picture }: Contestant) => face(look, picture);

function renderPlayer(player: Contestant, scene: Scene) {
  const { name, isYou, isAway, outIn } = player;
  const mark = markOf(player, scene);
  const notes = [isYou && scene.words.you, mark && scene.words.marks[mark]].filter(Boolean);
  return html`<li
    class=${classMap({ player: true, you: isYou, away: isAway, out: outIn !== null })}
    part="player"
  >
    ${portrait(player)}
    ${
      mark
        ? html`<svg class="mark ${mark}" viewBox="0 0 24 24" aria-hidden="true">
            <path d=${ICONS[mark]} />
          </svg>`
        : nothing
    }
    <span class="name">${name}</span>
    <span class="unseen-text">${notes.join(', ')}</span>
  </li>`;
}

/** Who is in, and who the round is waiting for. */
export const renderRoster = (scene: Scene) =>
  html`<ul
    class="roster ${scene.players.length > 5 ? 'many' : ''}"
    part="players"
    aria-label=${scene.words.players}
  >
    ${scene.players.map((player) => renderPlayer(player, scene))}
  </ul>`;
