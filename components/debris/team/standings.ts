// How each player of a team stands: during play, and on the end screen.
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { inlineStyle } from '../../../kit/elements.js';
import { nameOf, portrait, tinted, type Teammate } from './teammate.js';
import type { TeamWording } from './words.js';

/** The art moves them, with the ships. */
export const nameTags = (teammates: readonly Teammate[], wording: TeamWording) =>
  html`<div class="tags" aria-hidden="true">
    ${teammates.map(
      (teammate) =>
        html`<p class=${classMap({ you: teammate.isYou })} part="name-tag" ${tinted(teammate)}>
          ${portrait(teammate)}${teammate.isYou ? wording.words.you : nameOf(teammate, wording)}
        </p>`,
    )}
  </div>`;

export function playerStrip(teammates: readonly Teammate[], wording: TeamWording, help: unknown) {
  const { text, words, number } = wording;
  function entry(teammate: Teammate) {
    const { lives = 0, score = 0 } = teammate.ship;
    return html`<li
      class=${classMap({ you: teammate.isYou, out: !lives })}
      part="player"
      ${tinted(teammate)}
    >
      ${portrait(teammate)}
      <span class="who">${nameOf(teammate, wording)}</span>
      <span class="left" role="img" aria-label=${text.lives(lives)}><i></i>${number(lives)}</span>
      <b>${number(score)}</b>
    </li>`;
  }
  const waits = teammates.some(({ place, ship }) => place >= 0 && ship.pod);
  return html`<div class="players">
    ${waits ? html`<p class="toast" part="toast">${words.podHint}</p>` : help}
    ${
      teammates.length > 1
        ? html`<ul part="players" aria-label=${text.teamChoice}>
            ${teammates.map(entry)}
          </ul>`
        : nothing
    }
  </div>`;
}

export function shares(teammates: readonly Teammate[], wording: TeamWording) {
  const scoreOf = ({ ship }: Teammate) => ship.score ?? 0;
  const total = teammates.reduce((sum, teammate) => sum + scoreOf(teammate), 0);
  const percent = new Intl.NumberFormat(wording.text.locale, { style: 'percent' });
  function entry(teammate: Teammate) {
    const share = scoreOf(teammate) / (total || 1);
    return html`<li class=${classMap({ you: teammate.isYou })} part="player" ${tinted(teammate)}>
      <i ${inlineStyle({ width: `${100 * share}%` })}></i>
      ${portrait(teammate)}
      <bdi class="name">${teammate.ship.name}</bdi>
      <b>${wording.number(scoreOf(teammate))}</b>
      <span>${percent.format(share)}</span>
    </li>`;
  }
  const ranked = teammates.toSorted((one, other) => scoreOf(other) - scoreOf(one));
  return teammates.length > 1
    ? html`<ol class="shares" part="shares">
        ${ranked.map(entry)}
      </ol>`
    : nothing;
}
