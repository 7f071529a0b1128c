import { expect, fixtureSync } from '@open-wc/testing';
import '../../../components/uno/view.js';
import { tap } from '../../support/channel.js';

/** Only the fields that every model must send. */
const STATE = {
  seat: 0,
  phase: 'playing',
  turn: 0,
  direction: 1,
  top: 'red-3',
  color: 'red',
  stack: null,
  drawPile: 20,
  players: [
    { name: 'Ann', cards: 2, score: 0, owed: 0 },
    { name: 'Bo', cards: 5, score: 12, owed: 0 },
  ],
  hand: ['red-5', 'blue-9'],
  legal: [{ type: 'play', seat: 0, card: 'blue-9' }],
};

describe('the Uno views on a scripted channel', () => {
  async function show(tag, state) {
    const script = tap(new EventTarget(), 'uno');
    const view = Object.assign(document.createElement(tag), { channel: script.channel });
    fixtureSync('<div></div>').append(view);
    script.emit('state', state);
    await view.updateComplete;
    return { script, root: view.shadowRoot };
  }

  it('know no rule: what can be played comes in the state', async () => {
    const { script, root } = await show('uno-table', STATE);
    root.querySelector('[aria-label="red 5"]').click();
    root.querySelector('[aria-label="blue 9"]').click();
    expect(script.heard.intent).to.eql(STATE.legal);
    expect(customElements.get('uno-model')).to.equal(undefined);
  });

  it('draw again only once the last card has come, however often a state is repeated', async () => {
    const drawing = { ...STATE, drawsUntilPlayable: true, legal: [{ type: 'draw', seat: 0 }] };
    const { script, root } = await show('uno-table', drawing);
    root.querySelector('[part=draw-pile]').click();
    script.emit('state', drawing);
    expect(script.heard.intent).to.have.length(1);
    script.emit('state', { ...drawing, hand: [...STATE.hand, 'green-1'] });
    expect(script.heard.intent).to.have.length(2);
  });

  for (const [changes, words] of [
    [{ phase: 'menu', players: [], top: null }, 'New game'],
    [{ stack: 4, legal: [{ type: 'accept', seat: 0 }] }, 'draw 4'],
    [{ phase: 'round-over', legal: [{ type: 'next-round', seat: 0 }] }, 'Next round'],
    [{ phase: 'match-over', turn: 1, legal: [] }, 'Bo wins the match!'],
  ]) {
    it(`draw "${words}" from the fewest fields`, async () => {
      const { root } = await show('uno-table', { ...STATE, ...changes });
      expect(root.textContent)
        .to.include(words)
        .and.not.match(/undefined|NaN/);
    });
  }

  it('open New game on one person and three bots, when the model names no set-up', async () => {
    const { script, root } = await show('uno-table', { ...STATE, phase: 'menu', players: [] });
    for (const name of ['New game', 'Start']) {
      [...root.querySelectorAll('button')].find((each) => each.textContent.trim() === name).click();
      await root.host.updateComplete;
    }
    const { players } = script.heard.intent[0].options;
    expect(players.map(({ bot }) => bot)).to.eql([undefined, 'normal', 'normal', 'normal']);
  });

  it('show the scores from the fewest fields', async () => {
    const { root } = await show('uno-scoreboard', STATE);
    expect(root.querySelector('[part=leader]').textContent).to.match(/Bo\s*12/);
  });
});
