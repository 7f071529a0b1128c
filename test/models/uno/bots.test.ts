import { expect } from '@open-wc/testing';
import { createRandom } from '../../../kit/rules/random.js';
import { readHistory } from '../../../models/uno/bots/beliefs.js';
import { createUnoBot } from '../../../models/uno/bots/bot.js';
import { guesser } from '../../../models/uno/bots/worlds.js';
import { toIds } from '../../../models/uno/cards.js';
import { createUno } from '../../../models/uno/uno.js';
import { cards, deck, drive, randomMix, reopen, RULES, table } from './table.js';

const LEVELS = ['easy', 'normal', 'hard'];
const GREEN = { color: 'green' };
const seated = (levels) => levels.map((bot, seat) => ({ name: `P${seat}`, bot }));
const answer = (level, view, seed = 1) => createUnoBot(level, { seed })(view);
const answers = (level, view) => Array.from({ length: 60 }, (_, seed) => answer(level, view, seed));

function finish(thinking) {
  let steps = 1;
  let step = thinking.next();
  for (; !step.done; steps++) step = thinking.next();
  return { intent: step.value, steps };
}

/** What `connect` would do next for the bots. */
function nextBotMove(model) {
  for (const { seat, level, seed, delayMs } of model.botTurns()) {
    const answer = finish(createUnoBot(level, { seed }).think(model.view(seat)));
    if (answer.intent) return { delayMs, ...answer };
  }
  return null;
}

describe('An Uno bot', () => {
  for (const rules of RULES) {
    it(`plays ${rules} to the end with legal moves alone`, () => {
      const tables = [LEVELS, ['easy', 'normal'], Array(5).fill(['easy', 'normal']).flat()];
      for (const levels of tables) {
        const target = levels === LEVELS ? 0 : 500;
        const game = drive(
          createUno({ seed: 1, rules, target, swapCards: 4, players: seated(levels) }),
        );
        for (let next; (next = nextBotMove(game.model));) game.accepts(next.intent);
        game.shows({ phase: 'match-over' });
      }
    });
  }

  it('plays any mix to the end with legal moves alone', () => {
    for (let seed = 0; seed < 45; seed++) {
      const seats = 2 + (seed % 9);
      const levels = Array.from({ length: seats }, (_, seat) => LEVELS[seat % 2]);
      // A hard bot takes a hundred times as long.
      if (seed % 15 === 2) levels[0] = 'hard';
      const mix = randomMix(createRandom(seed), seats);
      const game = drive(createUno({ ...mix, seed, target: 0, players: seated(levels) }));
      for (let next; (next = nextBotMove(game.model));) game.accepts(next.intent);
      game.shows({ phase: 'match-over' });
    }
  });

  it('on normal swaps with a 7 to gain, and holds back one that would lose', () => {
    const move = (...hands) => answer('normal', table({ sevenZero: true }, hands).view(0));
    const gain = move('red-7 red-1 blue-1 blue-2', 'red-2 red-3', 'red-4');
    expect(gain).to.include({ card: 'red-7', target: 2 });
    expect(move('red-7 red-1 blue-1', 'red-2 red-3 red-4 red-6').card).to.equal('red-1');
  });

  it('on normal keeps a number for last, when only a number can finish', () => {
    const view = table({ numberFinish: true }, ['red-1 wild', 'red-3']).view(0);
    expect(answer('normal', view).card).to.equal('wild');
  });

  it('on normal leaves its partner a short hand, and the turn to play it', () => {
    const hands = ['green-1 green-2 green-3', 'green-4', 'blue-6 blue-7 blue-8'];
    const move = (mix, hand) => answer('normal', table(mix, [hand, ...hands]).view(0));
    const swapping = 'wild-swap blue-1 blue-2 blue-3 blue-4';
    expect([move({}, swapping).target, move({ teams: true }, swapping).target]).to.eql([2, 1]);
    const skipping = 'red-skip red-9 blue-skip';
    expect([move({}, skipping).card, move({ teams: true }, skipping).card]).to.eql([
      'red-9',
      'red-skip',
    ]);
  });

  it('names a bad level or seed', () => {
    expect(() => createUnoBot('genius')).to.throw('"level"');
    expect(() => createUnoBot('easy', { seed: {} })).to.throw('"seed"');
  });

  for (const level of LEVELS) {
    it(`on ${level} has nothing to do off turn, as a spectator or on the menu`, () => {
      const game = table('classic', ['red-1 red-2', 'red-3']);
      for (const view of [game.view(1), game.view(), createUno().view(0)]) {
        expect(answer(level, view)).to.be.null;
      }
    });

    it(`on ${level} answers from its seed and the view alone`, () => {
      const game = table('classic', ['red-1 red-2 blue-5 wild green-3', 'red-3 green-1 green-2']);
      const bot = createUnoBot(level, { seed: 9 });
      const first = bot(game.view(0));
      bot(table('house-2', ['red-1 red-2 wild', 'red-3']).view(0));
      expect(bot(game.view(0))).to.eql(first);
      expect(finish(bot.think(game.view(0))).intent).to.eql(first);
      expect(answer(level, reopen(game.model.save()).view(0), '9')).to.eql(first);
    });
  }

  for (const level of ['normal', 'hard']) {
    it(`on ${level} calls UNO and catches`, () => {
      const game = table('classic', ['red-1 blue-2', 'red-3 red-4', 'red-6 red-7']);
      expect(answer(level, game.view(0))).to.include({ card: 'red-1', uno: true });
      game.play(0, 'red-1');
      expect(answer(level, game.view(0))).to.eql({ type: 'call-uno', seat: 0 });
      expect(answer(level, game.view(2))).to.eql({ type: 'catch', seat: 2, target: 0 });
    });

    it(`on ${level} challenges a big hand, unless it was seen to lack the colour`, () => {
      const hands = ['blue-1 blue-2 blue-3 blue-4 blue-6', 'green-1 green-2'];
      const honest = table('classic', hands, { drawPile: 'wild-draw4' }).send('draw', 0);
      expect(answer(level, honest.play(0, 'wild-draw4', GREEN).view(1)).type).to.equal('accept');
      const unknown = table('classic', [`wild-draw4 ${hands[0]}`, hands[1]]);
      expect(answer(level, unknown.play(0, 'wild-draw4', GREEN).view(1)).type).to.equal(
        'challenge',
      );
    });
  }

  it('on easy plays any playable card, and sometimes forgets UNO', () => {
    const moves = answers('easy', table('classic', ['red-1 wild', 'red-3']).view(0));
    expect([...new Set(moves.map(({ card }) => card))]).to.have.members(['red-1', 'wild']);
    expect(moves.filter(({ uno }) => uno).length).to.be.within(30, 55);
  });

  it('on easy sometimes catches and sometimes challenges', () => {
    const game = table('classic', ['wild-draw4 red-1', 'red-3']).play(0, 'wild-draw4', GREEN);
    const types = new Set(answers('easy', game.view(1)).map(({ type }) => type));
    expect([...types]).to.have.members(['catch', 'challenge', 'accept']);
  });

  it('on normal keeps wilds, names its longest colour, and swaps only to gain', () => {
    const move = (...hands) => answer('normal', table('classic', hands).view(0));
    expect(move('wild red-1 blue-1', 'red-3').card).to.equal('red-1');
    expect(move('wild green-1 blue-1 blue-2', 'red-3').color).to.equal('blue');
    expect(move('wild-swap blue-1 blue-2 blue-3', 'red-1 red-2', 'red-3').target).to.equal(2);
    expect(move('wild-swap blue-1', 'red-1 red-2 red-3').type).to.equal('draw');
  });

  it('on hard finds the one order that goes out in a chain, in many short steps', () => {
    const view = table('house-2', ['red-1 blue-5 blue-1 red-2 green-2', 'wild']).view(0);
    const { intent, steps } = finish(createUnoBot('hard', { seed: 1 }).think(view));
    expect(intent.card).to.equal('blue-5');
    expect(steps).to.be.above(1000);
    expect(answer('normal', view).card).not.to.equal('blue-5');
  });
});

describe('The hands that a bot guesses', () => {
  function guesses(view) {
    const guess = guesser(view, readHistory(view).beliefs, createRandom(1));
    return Array.from({ length: 50 }, () => {
      const { hands, drawPile } = guess();
      const all = [...toIds([...hands.flat(), ...drawPile]), ...view.discards];
      expect(all.sort()).to.eql(deck().sort());
      return hands.map(toIds);
    });
  }

  it('hold nothing that a player who drew and passed could have played', () => {
    const game = table('classic', ['blue-1 blue-2 blue-3', 'red-3'], { drawPile: 'green-1' });
    const held = guesses(game.send('draw', 0).send('pass', 0).view(1)).flatMap(([hand]) => hand);
    expect(held).to.have.length(200);
    expect(held.filter((card) => /red|5|wild/.test(card))).to.eql([]);
  });

  it('hold what is left of a hand that it gave away', () => {
    const game = table('classic', ['wild-swap blue-1', 'green-1 green-2 red-3'])
      .play(0, 'wild-swap', { ...GREEN, target: 1 })
      .send('draw', 1)
      .send('pass', 1)
      .play(0, 'green-1');
    for (const [hand] of guesses(game.view(1))) expect(hand).to.eql(cards('red-3 green-2'));
  });

  it('hold the hand that it passed on with a 0', () => {
    const hands = ['red-0 blue-1 blue-2', 'green-1', 'yellow-1'];
    for (const [direction, receiver] of [
      [1, 1],
      [-1, 2],
    ]) {
      const game = table({ sevenZero: true }, hands, { direction }).play(0, 'red-0');
      for (const guess of guesses(game.view(0)))
        expect(guess[receiver]).to.eql(['blue-1', 'blue-2']);
    }
  });

  it('hold a hand that it was shown', () => {
    const game = table('classic', ['wild-draw4 red-1 blue-2', 'green-1'])
      .play(0, 'wild-draw4', GREEN)
      .send('challenge', 1);
    for (const [hand] of guesses(game.view(1))) {
      expect(hand).to.have.length(6).and.include.members(['red-1', 'blue-2']);
    }
  });
});

describe('The pace of bots', () => {
  const game = (levels, hands, mix?) =>
    drive(
      createUno({
        ...mix,
        seed: 1,
        players: seated(levels),
        position: { hands: hands.map(cards), top: 'red-5' },
      }),
    );

  it('waits for people, and takes about a second over a move', () => {
    const { model, play, accepts } = game([undefined, 'normal'], ['red-1 red-2 red-3', 'red-4']);
    expect(nextBotMove(model)).to.be.null;
    play(0, 'red-1');
    expect(nextBotMove(model).delayMs).to.be.within(700, 1300);
    accepts({ type: 'leave' });
    expect(nextBotMove(model)).to.be.null;
  });

  it('gives a person two seconds to call UNO before a bot catches, even off turn', () => {
    const { model, play } = game(
      [undefined, undefined, 'normal'],
      ['red-1 red-2', 'red-3', 'red-4'],
    );
    play(0, 'red-1');
    expect(nextBotMove(model)).to.deep.include({
      delayMs: 2000,
      intent: { type: 'catch', seat: 2, target: 0 },
    });
  });

  it('gives a person two seconds to catch a bot that forgot', () => {
    const { model, play } = game(['easy', undefined], ['red-skip red-2', 'red-3']);
    play(0, 'red-skip');
    expect(nextBotMove(model).delayMs).to.equal(2000);
    expect(nextBotMove(model).intent.card).to.equal('red-2');
  });

  it('leaves a person two seconds to jump in', () => {
    const delay = (hand) =>
      nextBotMove(game(['normal', undefined], ['red-1 red-2 red-3', hand], { jumpIn: true }).model)
        .delayMs;
    expect([delay('red-5 blue-1'), delay('blue-5 blue-1')]).to.eql([2000, 1600]);
  });

  it('does not tell several people, by its pause, that one of them can jump in', () => {
    const levels = ['normal', undefined, undefined];
    const delay = (hand) =>
      nextBotMove(game(levels, ['red-1 red-2', hand, 'blue-2'], { jumpIn: true }).model).delayMs;
    expect(delay('red-5 blue-1')).to.equal(delay('blue-5 blue-1'));
  });

  it('lets a bot jump in, after the person on turn has had two seconds', () => {
    const { model } = game([undefined, 'normal'], ['red-1 red-2', 'red-5 blue-1'], {
      jumpIn: true,
    });
    expect(nextBotMove(model)).to.deep.include({
      delayMs: 2000,
      intent: { type: 'play', seat: 1, card: 'red-5', uno: true },
    });
  });

  it('waits from pause until resume', () => {
    const { model, accepts } = game(['normal', undefined], ['red-1 red-2', 'red-3']);
    accepts({ type: 'pause' });
    expect(nextBotMove(model)).to.be.null;
    accepts({ type: 'resume' });
    expect(nextBotMove(model).intent.type).to.equal('play');
  });

  it('deals the next round only when no person is at the table', () => {
    const over = (levels) => game(levels, ['red-1', 'red-2']).play(0, 'red-1').model;
    expect(nextBotMove(over(['easy', undefined]))).to.be.null;
    expect(answer('easy', over(['easy', undefined]).view(0))).to.be.null;
    expect(nextBotMove(over(['easy', 'easy'])).intent.type).to.equal('next-round');
  });

  it('goes on the same in a restored match that had no seed', () => {
    const model = createUno({ players: seated(['easy', 'easy', 'normal']), target: 1e6 });
    for (let move = 0; move < 40; move++) {
      const { intent } = nextBotMove(model);
      expect(nextBotMove(reopen(model.save())).intent).to.eql(intent);
      model.send(intent);
    }
  });
});
