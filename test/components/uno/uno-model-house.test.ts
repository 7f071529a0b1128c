import { expect, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/uno/index.js';
import { controlledClock } from '../../support/clock.js';

/** A `<uno-model>` with no view, and the last of what it has said. */
function mount(attributes) {
  const model = fixtureSync(`<uno-model storage="none" seed="1" ${attributes}></uno-model>`);
  const heard = { model, state: null, status: null };
  model.addEventListener('uno-state', ({ detail }) => (heard.state = detail));
  model.addEventListener('uno-status', ({ detail }) => (heard.status = detail));
  model.dispatchEvent(new CustomEvent('uno-join'));
  return heard;
}

afterEach(() => sinon.restore());

describe('The house rules of <uno-model>', () => {
  it('are attributes in kebab-case, forgiving case, spaces and a trailing comma', () => {
    const { state } = mount(`rules="house-1" players="Ann, Bo, Cy, Di," hand-size=" 5"
      forced-play="false" draw-until-playable="True" chains="Numbers" stacking="Draw 2" deflect
      wild-draw4="STRICT" seven-zero jump-in uno-penalty="4" number-finish mercy="0" teams`);
    expect(state.house).to.eql({
      handSize: 5,
      forcedPlay: false,
      drawUntilPlayable: true,
      chains: 'numbers',
      stacking: 'draw2',
      deflect: true,
      wildDraw4: 'strict',
      sevenZero: true,
      jumpIn: true,
      unoPenalty: 4,
      numberFinish: true,
      mercy: 0,
      teams: true,
    });
  });

  it('go back to those of the rule set when they are removed', async () => {
    const page = mount('rules="house-3" stacking="draw2"');
    page.model.removeAttribute('stacking');
    await page.model.updateComplete;
    expect(page.state.house.stacking).to.equal('turns');
    expect(page.state.setup).not.to.have.property('stacking');
  });

  for (const [attribute, value, message] of [
    ['hand-size', '20', '"hand-size" takes a whole number from 2 to 12, not 20'],
    ['jump-in', 'maybe', '"jump-in" takes true or false, not "maybe"'],
    ['wild-draw4', 'no', '"wild-draw4" takes challenge, free or strict, not "no"'],
    ['teams', '', '"teams" needs 4, 6, 8 or 10 "players", not 2'],
  ]) {
    it(`keep the match, and say what ${attribute} takes`, async () => {
      sinon.stub(console, 'error');
      const page = mount('players="Ann, Bo"');
      page.model.dispatchEvent(
        new CustomEvent('uno-intent', { detail: { type: 'draw', seat: 0 } }),
      );
      const before = page.state;
      page.model.setAttribute(attribute, value);
      await page.model.updateComplete;
      expect(page.status.error.message).to.include(message);
      expect(page.state).to.eql(before);
    });
  }
});

describe("A page's own bots on <uno-model>", () => {
  const time = controlledClock();
  const position = {
    hands: [['red-skip', 'red-skip', 'green-1', 'green-2'], ['blue-1']],
    top: 'red-5',
  };
  const table = () => mount(`players="Bolt:easy, Ann" position='${JSON.stringify(position)}'`);
  const movesOf = ({ state }) => state.history.slice(1).map(({ type }) => type);

  it('are told their level, seat and name, and may answer with a promise', async () => {
    const page = table();
    const bots = sinon.spy(
      () =>
        async ({ legal }) =>
          legal.at(-1),
    );
    page.model.bots = bots;
    await time.tickAsync(10_000);
    expect(bots.firstCall.args[0]).to.equal('easy');
    expect(bots.firstCall.args[1]).to.include({ seat: 0, name: 'Bolt' });
    expect(movesOf(page)).to.eql(['draw', 'pass']);
  });

  it('leave a seat to the built-in bot by giving nothing', async () => {
    const error = sinon.stub(console, 'error');
    const page = table();
    page.model.bots = () => {};
    await time.tickAsync(2000);
    expect([movesOf(page)[0], error.callCount]).to.eql(['play', 0]);
  });

  it('work as the manual shows', async () => {
    const error = sinon.stub(console, 'error');
    const manual = await (await fetch(new URL('../../../docs/uno.md', import.meta.url))).text();
    const [, recipe] = /### Your own bot.*?<script type="module">(.*?)<\/script>/s.exec(manual);
    const page = mount('players="Bolt:easy, Nova:normal" target="0" seven-zero jump-in');
    new Function(recipe)();
    const bots = (page.model.bots = sinon.spy(page.model.bots));
    await time.tickAsync(3_600_000);
    expect(bots.returnValues.filter(Boolean)).not.to.be.empty;
    expect([page.state.phase, error.callCount]).to.eql(['match-over', 0]);
  });

  const FAULTS = {
    throws() {
      throw new Error('oops');
    },
    rejects: () => Promise.reject(new Error('oops')),
    'answers illegally': () => ({ type: 'play', seat: 0, card: 'wild' }),
    'answers for another seat': () => ({ type: 'draw', seat: 1 }),
    'answers nothing': () => null,
    'never answers': () => new Promise(() => {}),
  };
  for (const [fault, bot] of Object.entries(FAULTS)) {
    it(`are reported once, and normal moves, when one ${fault}`, async () => {
      const error = sinon.stub(console, 'error');
      const page = table();
      page.model.bots = () => bot;
      await time.tickAsync(30_000);
      expect(movesOf(page).filter((type) => type === 'play').length).to.be.above(1);
      expect(error.callCount).to.equal(1);
      expect(error.firstCall.args[0]).to.include('"Bolt"');
    });
  }
});
