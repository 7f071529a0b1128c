// Short games to watch, each played once, and a player as a visitor sees it.
import { fixtureSync } from '@open-wc/testing';
import '../../../components/index.js';
import '../../../components/replay/index.js';
import { createDebris, createSimon, createUno } from '../../../models/index.js';
import { drawn, until } from '../../support/clock.js';
import { flyDebris, loseSimon, playUno } from '../../support/played.js';

export const PLAYERS = [{ name: 'Bo', bot: 'easy' }, { name: 'Ann' }, { name: '<b>Cy</b>' }];

export const MODELS = {
  simon: loseSimon(createSimon({ seed: 7 }), 5),
  debris: flyDebris(createDebris({ seed: 7, levels: 2 })),
  uno: playUno(createUno({ seed: 7, players: PLAYERS, target: 150 })),
};

export const REPLAYS = Object.fromEntries(
  Object.entries(MODELS).map(([game, model]) => [game, model.replay()]),
);

export const wordsOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim();

/** Every match below `root`, also inside shadow roots. */
export const deepAll = (root, selector) =>
  [root, ...root.querySelectorAll('*')].flatMap((element) => [
    ...(element.matches?.(selector) ? [element] : []),
    ...(element.shadowRoot ? deepAll(element.shadowRoot, selector) : []),
  ]);

export const nameOf = (element) => element.getAttribute('aria-label') ?? wordsOf(element);

/** A control that can be seen, by its name. */
export const control = (root, name) =>
  deepAll(root, 'button, select, input').find(
    (element) => element.checkVisibility({ visibilityProperty: true }) && nameOf(element) === name,
  );

export function focused(root = document) {
  const element = root.activeElement;
  return element?.shadowRoot?.activeElement ? focused(element.shadowRoot) : element;
}

export const noticeOf = (player) => wordsOf(player.shadowRoot.querySelector('[part=notice] p'));

/** Gives the detail of the next `replay-load` or `replay-error`, once it is drawn. */
export async function settled(player) {
  let detail;
  for (const type of ['replay-load', 'replay-error']) {
    player.addEventListener(type, (event) => (detail = event.detail), { once: true });
  }
  await until(() => detail);
  await drawn();
  return detail;
}

export async function mountPlayer(properties, markup = '<arcade-replay></arcade-replay>') {
  const player = Object.assign(fixtureSync(markup), properties);
  await settled(player);
  return player;
}

export function choose(menu, label) {
  menu.value = [...menu.options].find((option) => wordsOf(option) === label).value;
  menu.dispatchEvent(new Event('change', { bubbles: true }));
}
