import { html } from 'lit';
import { iconButton } from '../shared/icon-button.js';
import { renderActions } from './actions.js';
import { renderCurtain } from './curtain.js';
import { narrate, prompt } from './narration.js';
import { renderChallenged, renderColorPicker, renderPartnerPicker } from './pickers.js';
import { renderPiles } from './piles.js';
import { renderResults } from './results.js';
import { findMove, type Scene } from './scene.js';
import { renderOpponents, renderSeat } from './seats.js';

/** Enough to hold the longest run of draws, which is told as one. */
const SEARCHED_EVENTS = 112;

/** The strip along the top. It stays in reach in front of the curtain and the results. */
export function renderBar(scene: Scene, muteButton: unknown) {
  const { state, text, menus } = scene;
  const opener = (name: 'log' | 'menu', path: string) =>
    iconButton({ name: `open-${name}`, label: text[name], path, press: () => menus.open(name) });
  return html`<div class="bar" part="bar" ?inert=${menus.isOpen}>
    ${
      state.phase === 'menu'
        ? muteButton
        : [
            html`<p>
              <b>${text.round(state.round)} · ${text[state.rules]}</b>
              <span>${narrate(scene, state.history.slice(-SEARCHED_EVENTS)).at(-1)}</span>
            </p>`,
            opener('log', 'M12 7v5l3 2M3 12a9 9 0 1018 0a9 9 0 10-18 0'),
            muteButton,
            opener('menu', 'M5 7h14M5 12h14M5 17h14'),
          ]
    }
  </div>`;
}

/** What stands in front of the whole table, if anything does. */
function renderCover(scene: Scene) {
  if (scene.state.phase !== 'playing') return renderResults(scene);
  if (scene.seating.hasCurtain) return renderCurtain(scene);
  return scene.moves.choice?.color && renderPartnerPicker(scene);
}

export function renderTable(scene: Scene) {
  const { state, seating, moves, menus, hand } = scene;
  const cover = renderCover(scene);
  const picksColor = !!(moves.choice ?? findMove(state, 'choose-color'));
  return html`<div class="game" ?inert=${menus.isOpen}>
    <div class="table" ?inert=${!!cover}>
      <div class="felt" ?inert=${picksColor}>${renderOpponents(scene)}${renderPiles(scene)}</div>
      ${cover ? '' : picksColor ? renderColorPicker(scene) : renderChallenged(scene)}
      <div class="dock">
        <div role="list">${renderSeat(scene, seating.nearSeat)}</div>
        <p class="prompt ${moves.hint ? 'hint' : ''}" part="prompt">
          ${moves.hint ?? prompt(scene)}
        </p>
        ${renderActions(scene)}${hand.render(scene)}
      </div>
    </div>
    <div class="flights"></div>
    ${cover}${scene.popUps.render(scene)}
  </div>`;
}
