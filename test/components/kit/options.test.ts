import { expect, fixtureSync } from '@open-wc/testing';
import { controlledClock, drawn } from '../../support/clock.js';
import { GAMES, join, mount, noticeOf, sandbox, tidyAfterEach } from '../../support/games.js';

const [simon, debris, uno] = GAMES;

const firstValues = ({ options }) =>
  Object.fromEntries(Object.entries(options).map(([name, [value]]) => [name, value]));

function saveOf(line) {
  line.send({ type: 'save' });
  return line.heard.saved.at(-1);
}

describe('A model’s options', () => {
  controlledClock();
  tidyAfterEach();

  async function begun(kind) {
    const mounted = await mount(kind, { model: 'storage="none"' });
    Object.assign(mounted.model, firstValues(kind));
    kind.begin(mounted.line);
    await drawn();
    return mounted;
  }

  for (const kind of GAMES) {
    const { game } = kind;

    it(`${game}: take effect in any order, before or after the element is added`, async () => {
      const page = fixtureSync('<div></div>');
      const entries = Object.entries(firstValues(kind));
      const expected = kind.create(firstValues(kind)).save();
      for (const order of [entries, entries.toReversed()]) {
        for (const setEarly of [0, 1, order.length]) {
          const model = document.createElement(`${game}-model`);
          page.append(Object.assign(model, Object.fromEntries(order.slice(0, setEarly))));
          Object.assign(model, Object.fromEntries(order.slice(setEarly)));
          expect(saveOf(join(model, game))).to.eql(expected);
        }
      }
    });

    for (const [name, [, other]] of Object.entries(kind.options)) {
      it(`${game}: a new "${name}" starts a new game`, async () => {
        const { model, line } = await begun(kind);
        expect(line.state.phase).not.to.equal(kind.firstPhase);
        model[name] = other;
        await drawn();
        expect(line.state.phase).to.equal(kind.firstPhase);
        expect(saveOf(line)).to.eql(kind.create({ ...firstValues(kind), [name]: other }).save());
      });
    }

    it(`${game}: equal values, as properties or attributes, never restart it`, async () => {
      const { model, line } = await begun(kind);
      const heard = line.heard.state.length;
      for (const [name, value] of Object.entries(firstValues(kind))) {
        model.setAttribute(name.replace('swapCards', 'swap-cards'), `${value}`);
        await model.updateComplete;
        model[name] = value;
        await model.updateComplete;
      }
      expect(line.heard.state).to.have.length(heard);
    });
  }

  it('uno: equal players and positions, however written, never restart it', async () => {
    const hands = [['red-1', 'red-2'], ['blue-2']];
    const { model, line } = await mount(uno, { model: 'players="Ann, Cy:hard"' });
    model.position = { hands, top: 'red-5' };
    await model.updateComplete;
    const heard = line.heard.state.length;
    model.players = [{ name: 'Ann' }, { bot: 'hard', name: 'Cy' }];
    model.position = JSON.stringify({ top: 'red-5', hands });
    await model.updateComplete;
    expect(line.heard.state).to.have.length(heard);
  });

  for (const [kind, attribute, read, expected] of [
    [simon, 'mode=" Classic "', (state) => state.mode, 'classic'],
    [debris, 'levels=" 3 "', (state) => state.levels, 3],
    [debris, 'attract="False"', (state) => state.attract, false],
    [uno, 'rules="House 3"', (state) => state.setup.rules, 'house-3'],
    [uno, 'players=" Ann ,Cy: HARD"', (state) => state.players[1].bot, 'hard'],
  ]) {
    it(`${kind.game}: case and spaces are forgiven in ${attribute}`, async () => {
      const { view, line } = await mount(kind, { model: attribute });
      expect(noticeOf(view)).to.be.null;
      expect(read(line.state)).to.equal(expected);
    });
  }

  for (const [kind, name, value, takes] of [
    [simon, 'mode', 'jazz', /morse.*classic/],
    [simon, 'message', 'e'.repeat(201), /200/],
    [debris, 'levels', '11', /1 to 10/],
    [debris, 'attract', 'maybe', /true.*false/],
    [uno, 'players', 'Ann', /2 to 10/],
    [uno, 'rules', '<b>House 4', /house-3/],
    [uno, 'swap-cards', 'lots', /0 to 4/],
  ]) {
    const complaint = new RegExp(`^<${kind.game}-model> "${name}".*${takes.source}`);

    it(`${kind.game}: a bad "${name}" is named in the view, until it is mended`, async () => {
      const logged = sandbox.stub(console, 'error');
      const { model, view, line } = await mount(kind, { model: `${name}="${value}"` });
      expect(noticeOf(view)).to.match(complaint);
      expect(logged.args).to.eql([[noticeOf(view)]]);
      expect(line.status.error.code).to.equal('bad-option');
      expect(model.shadowRoot.querySelector('[role=alert]'), 'said twice').to.be.null;

      model.removeAttribute(name);
      await drawn();
      expect(noticeOf(view)).to.be.null;
      expect(line.state.phase).to.equal(kind.firstPhase);
    });

    it(`${kind.game}: a bad "${name}" leaves the game that is running`, async () => {
      sandbox.stub(console, 'error');
      const { model, view, line } = await mount(kind);
      kind.begin(line);
      const before = saveOf(line);
      model.setAttribute(name, value);
      await drawn();
      expect(noticeOf(view)).to.match(complaint);
      expect(line.status.connected).to.be.true;
      expect(saveOf(line)).to.eql(before);

      model.removeAttribute(name);
      await drawn();
      expect(noticeOf(view)).to.be.null;
      expect(saveOf(line)).to.eql(before);
    });
  }

  it('a model with no view shows its complaint itself', async () => {
    sandbox.stub(console, 'error');
    const model = fixtureSync('<uno-model players="Ann"></uno-model>');
    expect(model.shadowRoot.querySelector('[role=alert]').textContent).to.contain('"players"');
  });
});
