import { fixtureSync } from '@open-wc/testing';
import '../../../components/uno/index.js';
import { tap } from '../../support/channel.js';
import { click } from '../../support/pointer.js';

export const words = (element) => element?.textContent.replace(/\s+/g, ' ').trim();
export const nameOf = (element) => element?.getAttribute('aria-label') ?? words(element);

/** What a player can see of a `<uno-table>`, and do with it. */
export function seeTable(table) {
  const root = table.shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const buttons = () => all('button').filter((button) => !button.closest(':disabled, [inert]'));
  const button = (name) =>
    buttons().find((each) => (name.test ? name.test(nameOf(each)) : nameOf(each) === name));
  const settled = async () => {
    while (!(await table.updateComplete));
  };
  const need = (name) => {
    if (button(name)) return button(name);
    throw new Error(`No button ${name} among: ${buttons().map(nameOf).join(' | ')}`);
  };
  return {
    table,
    root,
    all,
    button,
    buttons,
    offers: (name) => !!button(name),
    settled,
    part: (name) => root.querySelector(`[part~="${name}"]`),
    words: (name) => words(root.querySelector(`[part~="${name}"]`)),
    hand: () => all('[part=hand] button').map(nameOf),
    dialog: () => nameOf(all('[role=dialog]').at(-1)),
    news: () => words(root.querySelector('.news')),
    focused: () => nameOf(root.activeElement),
    /** Presses buttons in turn, as assistive technology does. */
    async press(...names) {
      for (const name of names) {
        need(name).click();
        await settled();
      }
    },
    /** The same with the mouse. */
    async click(...names) {
      for (const name of names) {
        // A card that is still moving would be elsewhere when the click arrives.
        for (const animation of root.getAnimations()) {
          if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
        }
        need(name).scrollIntoView({ block: 'nearest' });
        await click(need(name));
        await settled();
      }
    },
  };
}

/** A table on a model with these options. Hands are given as `'red-5 wild'`, on a red 3. */
export async function sitDown({ hands, seat, position, ...options } = {}) {
  const model = Object.assign(document.createElement('uno-model'), {
    storage: 'none',
    seed: 1,
    position: hands && { top: 'red-3', ...position, hands: hands.map((hand) => hand.split(' ')) },
    ...options,
  });
  const table = Object.assign(document.createElement('uno-table'), { seat, muted: true });
  table.style.height = '580px';
  const channel = tap(model, 'uno');
  model.append(table);
  fixtureSync('<div></div>').append(model);
  const seen = seeTable(table);
  await seen.settled();
  return { ...seen, model, channel };
}

export const LIFT = 'Show my cards';
