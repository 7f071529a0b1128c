import { expect, fixtureSync } from '@open-wc/testing';
import '../../examples/hearts/index.js';
import { hearts } from '../../examples/hearts/rules.js';
import { de } from '../../examples/hearts/translations.js';
import { connect } from '../../channels/index.js';
import { until } from '../support/clock.js';

/** Four people at one screen, so that nothing waits for a bot. */
async function sitDown(options = {}, prepare = () => {}) {
  const model = hearts.create({ seed: 1, ...options });
  prepare(model);
  const table = fixtureSync('<hearts-table muted></hearts-table>');
  table.channel = new EventTarget();
  connect(model, table.channel);
  const all = (selector) => [...table.shadowRoot.querySelectorAll(selector)];
  const shows = (text) => until(() => table.shadowRoot.textContent.includes(text), text);
  async function press(button) {
    button.click();
    await table.updateComplete;
  }
  const named = (label) => all('button').find((each) => each.textContent.trim() === label);
  await until(() => all('.slot, [role=dialog]').length);
  const hand = () => all('.slot').map(({ value }) => Number(value));
  return { model, table, all, shows, press, named, hand };
}

function playUntil(model, phase) {
  while (model.view().phase !== phase) {
    model.send([0, 1, 2, 3].flatMap((seat) => model.legal(seat))[0]);
  }
}

describe('the table of Hearts', () => {
  it('passes the last three cards chosen, and then shows the next person’s hand', async () => {
    const { model, all, press, named, hand, shows } = await sitDown();
    await shows('Choose three cards to pass to the left.');
    const cards = hand();
    expect(cards).to.eql(model.view(0).own.hand);
    for (const index of [0, 1]) await press(all('.slot')[index]);
    expect(named('Pass').getAttribute('aria-disabled')).to.equal('true');
    for (const index of [2, 3]) await press(all('.slot')[index]);
    await press(named('Pass'));
    expect(model.view(0).own.passed).to.eql(cards.slice(1, 4));
    expect(hand()).to.eql(model.view(1).own.hand);
    expect(all('.slot[aria-pressed=true]')).to.have.length(0);
  });

  it('says which rule bars a card, in the language of the page', async () => {
    const { model, table, all, press, shows } = await sitDown({}, (game) =>
      playUntil(game, 'playing'),
    );
    table.strings = de;
    await press(all('.slot').at(-1));
    await shows('Die Kreuz 2 beginnt.');
    await press(all('.slot')[0]);
    expect(model.view().plays.map(({ card }) => card)).to.eql([0]);
  });

  it('shows the scores after a hand, and deals the next', async () => {
    const { model, all, press, named, shows } = await sitDown({}, (game) =>
      playUntil(game, 'scored'),
    );
    const totals = model.view().players.map(({ total }) => total);
    expect(all('.standings .total').map((each) => Number(each.textContent))).to.eql(
      totals.sort((a, b) => a - b),
    );
    await press(named('Next hand'));
    await shows('Choose three cards to pass to the right.');
  });

  it('ends a match with its winner, and starts another', async () => {
    const { model, press, named, shows } = await sitDown({ target: 1 }, (game) =>
      playUntil(game, 'over'),
    );
    const [winner] = model.result().winners;
    await shows(winner ? `Player ${winner + 1}` : 'You win!');
    await until(() => named('Play again'));
    await press(named('Play again'));
    await shows('Choose three cards to pass to the left.');
  });
});
