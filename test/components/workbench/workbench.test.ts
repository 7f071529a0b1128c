import { expect, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/simon/index.js';
import '../../../components/workbench/index.js';
import { defineGame, shuffle, unlessLegal, wholeNumber } from '../../../kit/rules.js';
import { controlledClock, drawn, until } from '../../support/clock.js';

/** Two seats add 1, 2 or 3 to a total, up to 10. Each also holds a secret. */
function countUp({ most = 3, goal = 10, bonus = 0, ...more } = {}) {
  const legal = ({ turn, total }, seat) =>
    seat === turn && total < goal
      ? [1, 2, 3].slice(0, most).map((by) => ({ type: 'add', seat, by }))
      : [];
  return defineGame({
    name: 'count-up',
    players: { min: 2, max: 3 },
    intents: { add: { seat: wholeNumber(0, 2), by: wholeNumber(1, 3) } },
    setup: ({ players }, random) => ({
      total: 0,
      turn: 0,
      secrets: shuffle(random, ['ash', 'elm', 'oak']),
      count: players.length,
    }),
    legal,
    apply(game, move) {
      const refusal = unlessLegal(move, legal(game, move.seat));
      if (refusal) return refusal;
      game.total += move.by + (move.by === 2 ? bonus : 0);
      game.turn = (game.turn + 1) % game.count;
    },
    view: ({ total, turn, secrets }, seat) => ({ total, turn, secret: secrets[seat] ?? null }),
    result: ({ total, turn }) => (total < goal ? null : { score: total, winners: [turn] }),
    ...more,
  });
}

const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim() ?? '';

async function open(game = countUp(), options = { seed: 1 }) {
  const element = Object.assign(fixtureSync('<arcade-workbench></arcade-workbench>'), {
    game,
    options,
  });
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const named = (label) => all(`[aria-label="${label}"]`)[0];
  const bench = {
    element,
    all,
    named,
    text: (selector) => textOf(all(selector)[0]),
    shows: (selector, pattern) => until(() => pattern.test(bench.text(selector)), `${pattern}`),
    /** Every pane has heard of this total. */
    total: (total) =>
      until(() => all('.seat').every((seat) => textOf(seat).match(`total ${total}\\D`))),
    async press(label) {
      const find = () => named(label) ?? all('button').find((each) => textOf(each) === label);
      await until(find, label);
      find().click();
      await element.updateComplete;
    },
    async add(...amounts) {
      for (const by of amounts) {
        const total = () => /total (\d+)/.exec(bench.text('.seat'))?.[1];
        await until(total);
        const before = Number(total());
        await bench.press(`add by: ${by}`);
        await bench.total(before + by);
      }
    },
    async choose(label, text) {
      const select = named(label);
      select.selectedIndex = [...select.options].findIndex((option) => textOf(option) === text);
      select.dispatchEvent(new Event('change'));
      await element.updateComplete;
    },
    submit(label, value) {
      named(label).value = value;
      named(label).form.requestSubmit();
    },
  };
  await element.updateComplete;
  return bench;
}

describe('<arcade-workbench>', () => {
  beforeEach(() => sessionStorage.clear());
  afterEach(() => sinon.restore());

  it('shows each seat only its own secret, and a spectator none', async () => {
    const bench = await open();
    await bench.shows('[aria-label=Bo]', /secret '/);
    await bench.shows('[aria-label=Ann]', /secret '/);
    await bench.total(0);
    const { secrets } = countUp().create({ seed: 1 }).match().state;
    const secretsIn = (text) => secrets.filter((secret) => text.includes(secret));
    expect(bench.all('.seat').map((seat) => secretsIn(textOf(seat)))).to.eql([
      [secrets[0]],
      [secrets[1]],
      [],
    ]);

    await bench.press('Messages');
    await bench.choose('Bridge', 'Bo');
    expect(secretsIn(bench.text('.rows'))).to.eql([secrets[1]]);
    await bench.press('State');
    expect(secretsIn(bench.text('.panel'))).to.eql(secrets);
    await bench.choose('Show', 'What Ann sees');
    expect(secretsIn(bench.text('.panel'))).to.eql([secrets[0]]);
  });

  it('plays legal moves, marks what changed, and shows why another move is refused', async () => {
    const bench = await open();
    await bench.add(3);
    await bench.total(3);
    bench.submit('Any intent, as JSON', '{ "type": "add", "seat": 0, "by": 1 }');
    await bench.shows('[aria-label=Ann] .refusal', /^not-your-turn/);
    bench.submit('Any intent, as JSON', '{ type');
    await bench.shows('.complaint', /^That is not JSON/);
    await bench.press('State');
    expect(bench.all('.panel .field.changed .key').map(textOf)).to.eql(['total', 'turn']);
  });

  it('steps back and forth, and a move made earlier replaces the later ones', async () => {
    const bench = await open();
    await bench.add(3, 3, 3, 1);
    await bench.shows('.notice', /^Game over/);
    await bench.press('One move back');
    await bench.total(9);
    await bench.press('To the deal');
    await bench.press('One move on');
    await bench.total(3);
    expect(bench.text('.position')).to.equal('1 / 4');
    await bench.add(1);
    await bench.total(4);
    expect(bench.text('.position')).to.equal('2 / 2');
  });

  it('deals for another number of players', async () => {
    const bench = await open();
    await bench.choose('Players', '3 players');
    expect(bench.all('.seat h3').map(textOf)).to.eql(['Ann', 'Bo', 'Cy', 'Spectator']);
  });

  it('hands seats to bots, which play the game out', async () => {
    const bench = await open(countUp({ goal: 4 }));
    for (const name of ['Ann', 'Bo']) await bench.choose(`Who plays ${name}`, 'Bot: easy');
    await bench.shows('.notice', /^Game over/);
  });

  it('copies a test that passes, and that fails once the rules play otherwise', async () => {
    const bench = await open();
    await bench.add(1, 2);
    await bench.press('Test');
    const source = bench.all('.source')[0].textContent;
    expect(source).to.include(`import { countUp } from './rules.js';`);
    const matchers = (value) => ({
      toEqual: (wanted) => expect(value).to.eql(wanted),
      toHaveLength: (length) => expect(value).to.have.length(length),
    });
    const run = (game) =>
      new Function('test', 'expect', 'countUp', source.replace(/^import .*/gm, ''))(
        (_name, body) => body(),
        matchers,
        game,
      );
    run(countUp());
    expect(() => run(countUp({ bonus: 1 }))).to.throw(/total/);
  });

  describe('when the rules are edited', () => {
    it('says where the same moves now part, until the edit is undone', async () => {
      const bench = await open();
      await bench.add(1, 2, 1);
      bench.element.game = countUp({ bonus: 1 });
      await bench.shows(
        '.notice',
        /parts from the recorded one at move 2 \(add by: 2\), in state.total\./,
      );
      await bench.press('Show it');
      await bench.total(4);
      bench.element.game = countUp();
      await bench.press('To the last move');
      await bench.shows('.notice', /^Played 3 moves again: the game goes as it did/);
    });

    it('stops at a move that is now refused, and keeps it and those after it', async () => {
      const first = await open();
      await first.add(1, 3, 1);
      first.element.remove();
      const second = await open(countUp({ most: 2 }));
      await second.shows('.notice', /do not take move 2 \(add by: 3\): That move is not legal/);
      await second.total(1);
      second.element.remove();
      const third = await open();
      await third.press('To the last move');
      await third.total(5);
    });

    it('notices a result that has changed', async () => {
      const bench = await open();
      await bench.add(3, 3);
      bench.element.game = countUp({ goal: 6 });
      await bench.shows('.notice', /at move 2 .* in the result\./);
    });

    it('keeps the moves while the game cannot be set up', async () => {
      sinon.stub(console, 'error');
      const bench = await open();
      await bench.add(2);
      bench.element.game = countUp({ setup: () => JSON.parse('null').hands });
      await bench.shows('.notice', /^The game cannot be set up/);
      bench.element.game = countUp();
      await bench.shows('.notice', /^Played 1 move again/);
    });
  });

  it('runs the checker, and opens the moves that lead to a problem', async () => {
    const { apply } = countUp().rules;
    const bench = await open(
      countUp({
        apply(game, move) {
          if (game.total === 7) throw new Error('Seven is unlucky.');
          return apply(game, move, undefined);
        },
      }),
    );
    await bench.press('Check');
    await bench.press('Run the checker');
    await bench.shows('.finding', /^throws .*Seven is unlucky/);
    await bench.press('Open its moves');
    await bench.shows('.notice', /do not take move \d .*Seven is unlucky/);
    await bench.total(7);
  });

  it('names what is wrong with a run, a game or options, and loses nothing', async () => {
    const bench = await open();
    await bench.add(2);
    expect(() => bench.element.open({ options: {}, moves: ['add'] })).to.throw(
      '"moves.0" is wrong',
    );
    const { game, options } = bench.element;
    bench.element.options = '{ seed';
    await bench.shows('.bench', /^"options" takes an object/);
    Object.assign(bench.element, { options, game: 'no-such-game' });
    await bench.shows('.bench', /^Set "game"/);
    bench.element.game = game;
    await bench.shows('.position', /^1 \/ 1$/);
  });

  describe('on a controlled clock', () => {
    const clock = controlledClock();
    /** A second at a time, or the bridges' pings would go unanswered and the views lose the game. */
    const after = async (ms) => {
      for (let left = ms; left > 0; left -= 1000) {
        clock.tick(Math.min(left, 1000));
        await drawn();
      }
    };

    it('delays a move by half the lag each way', async () => {
      const bench = await open();
      await bench.shows('[aria-label=Ann]', /secret '/);
      await bench.choose('Lag', '1000 ms of lag');
      await bench.press('add by: 2');
      await after(499);
      expect(bench.text('.position')).to.equal('0 / 0');
      await after(1);
      await bench.shows('.position', /^1 \/ 1$/);
      await after(499);
      expect(bench.text('[aria-label=Bo]')).to.include('total 0');
      await after(1);
      await bench.total(2);
    });

    it('finds a game and its view by name, and plays its time again', async () => {
      const bench = await open(' Simon ');
      const board = () => bench.all('simon-board')[0];
      const reaches = (phase) => until(() => board().state?.phase === phase, phase);
      bench.submit('Any intent, as JSON', '{ "type": "start" }');
      await reaches('showing');
      await after(10_000);
      await reaches('listening');
      bench.submit('Any intent, as JSON', '{ "type": "pause" }');
      await bench.shows('.position', /^2 \/ 2$/);
      await bench.press('One move back');
      await reaches('showing');
      await after(10_000);
      expect(board().state.phase).to.equal('showing');
      await bench.press('Moves');
      expect(bench.text('.row')).to.match(/pause after \d+ ms$/);
    });
  });
});
