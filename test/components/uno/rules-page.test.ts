import { expect } from '@open-wc/testing';
import {
  findConflicts,
  HOUSE_CHOICES,
  HOUSE_OPTIONS,
  houseOf,
  UNO_MIXES,
} from '../../../channels/uno-house.js';
import { rulebook } from '../../../components/uno/rules/rulebook.js';
import { unoStrings } from '../../../components/uno/strings.js';
import { createRandom, pick } from '../../../kit/rules.js';
import { createUno } from '../../../models/uno/uno.js';
import { allBut, cards, drive, people } from '../../models/uno/table.js';
import { sitDown } from './table.js';

const VALUES = {
  ...HOUSE_CHOICES,
  handSize: [2, 7, 12],
  unoPenalty: [0, 2, 5],
  mercy: [0, 0, 15, 25],
  swapCards: [0, 1],
};

function randomMixes(count) {
  const random = createRandom(15);
  const mixes = [];
  while (mixes.length < count) {
    const values = [...HOUSE_OPTIONS, 'swapCards'].map((name) => [
      name,
      pick(random, VALUES[name] ?? [false, true]),
    ]);
    const mix = Object.fromEntries(values);
    if (!findConflicts(mix, 4).length) mixes.push(mix);
  }
  return mixes;
}

const MIXES = [
  ...Object.values(UNO_MIXES).map((mix) => ({ ...houseOf(mix), swapCards: 1 })),
  ...randomMixes(150),
];

/** Each sentence is its own key. */
const KEYS = Object.fromEntries(
  Object.entries(unoStrings).map(([key, words]) => [
    key,
    typeof words === 'function' ? () => key : key,
  ]),
);
const sentencesOf = (mix, text = KEYS) => rulebook(text, mix).flatMap(({ sentences }) => sentences);

/** Cards that fit nothing on a red 5, and are worth 17, 6, 6 and 6 points. */
const REST = [
  'yellow-8 yellow-9',
  'blue-1 blue-2 blue-3',
  'green-1 green-2 green-3',
  'yellow-1 yellow-2 yellow-3',
];

/** Four players on a red 5, who hold these cards and `REST`. A hand that starts with "=" is all of it. */
function lay(mix, held, { drawPile = '', seats = 4, ...position } = {}) {
  const hands = REST.slice(0, seats).map((rest, seat) => {
    const given = held[seat] ?? '';
    return cards(given.startsWith('=') ? given.slice(1) : `${given} ${rest}`);
  });
  const game = drive(
    createUno({
      ...mix,
      seed: 1,
      position: { top: 'red-5', hands, drawPile: cards(drawPile), ...position },
    }),
  );
  return Object.assign(game, {
    /** Plays a card and ends the turn. A wild names red, which the others do not hold. */
    turn(seat, card, fields?) {
      game.play(seat, card, { color: 'red', ...fields });
      return game.view().chaining && game.view().phase === 'playing'
        ? game.send('pass', seat)
        : game;
    },
    can: (seat, what) => game.view(seat).legal.some(({ type, card }) => (card ?? type) === what),
    holds: (seat, count) => expect(game.view().players[seat].cards).to.equal(count) && game,
    offers: (seat, ...moves) =>
      expect(moves.filter((move) => !game.can(seat, move))).to.eql([]) && game,
    denies: (seat, ...moves) =>
      expect(moves.filter((move) => game.can(seat, move))).to.eql([]) && game,
  });
}

const FOUR = 'wild-draw4';
const goOut = (mix, held) =>
  lay(mix, ['=red-1', ...held])
    .turn(0, 'red-1')
    .view().rounds[0].points;
/** What the cards of seat 1 are worth, beside what the others hold. */
const worth = (mix, card) => goOut(mix, [card]) - goOut(mix, []);
const challenge = (mix, hand) => lay(mix, [hand]).turn(0, FOUR).send('challenge', 1);
const caught = (mix) =>
  lay(mix, ['=red-1 green-9']).turn(0, 'red-1').send('catch', 1, { target: 0 });

function drawsInChain(mix, card, count, top = 'red-5') {
  lay(mix, [`${card} red-1`], { top })
    .play(0, card, { color: 'red' })
    .holds(1, 3 + count)
    .send('pass', 0)
    .shows({ turn: 2 });
  lay(mix, [`${card} red-reverse`], { top })
    .play(0, card, { color: 'red' })
    .turn(0, 'red-reverse')
    .shows({ turn: 3 });
}

/** For each sentence, what must happen in play under every mix whose page has it. */
const CLAIMS = {
  howToPlay(mix) {
    lay(mix, ['red-1 green-5']).offers(0, 'red-1', 'green-5').denies(0, 'yellow-9');
    lay(mix, ['green-skip'], { top: 'red-skip' }).offers(0, 'green-skip');
    lay(mix, ['=red-1']).turn(0, 'red-1').logs('went-out 0');
  },
  dealRule(mix) {
    const { players, history } = createUno({ ...mix, seed: 1, players: people(4) }).view();
    expect(history.map(({ type }) => type)).not.to.include('draw');
    expect(players.map(({ cards }) => cards)).to.eql(Array(4).fill(mix.handSize));
  },
  mayDrawRule: (mix) => lay(mix, ['red-1']).offers(0, 'red-1', 'draw'),
  mustPlayRule: (mix) => lay(mix, ['red-1']).offers(0, 'red-1').denies(0, 'draw', 'pass'),
  drawOneRule: (mix) =>
    lay(mix, [], { drawPile: 'blue-9' })
      .send('draw', 0)
      .shows({ moves: ['pass'] }, 0),
  drawUntilRule: (mix) =>
    lay(mix, [], { drawPile: 'blue-9 red-9' })
      .send('draw', 0)
      .shows({ moves: ['draw'] }, 0)
      .send('draw', 0)
      .denies(0, 'draw'),
  mayPlayDrawnRule: (mix) =>
    lay(mix, [], { drawPile: 'red-9' }).send('draw', 0).offers(0, 'red-9', 'pass'),
  mustPlayDrawnRule: (mix) =>
    lay(mix, [], { drawPile: 'red-9' })
      .send('draw', 0)
      .shows({ moves: ['red-9'] }, 0),
  chainNumbersRule: (mix) =>
    lay(mix, ['red-4 blue-4 red-6'])
      .play(0, 'red-4')
      .offers(0, 'blue-4', 'pass')
      .denies(0, 'red-6'),
  chainAnyRule: (mix) =>
    lay(mix, ['red-4 blue-4 red-6']).play(0, 'red-4').offers(0, 'blue-4', 'red-6', 'pass'),
  jumpInRule(mix) {
    lay(mix, ['', '', 'red-5 red-6']).denies(2, 'red-6').turn(2, 'red-5').shows({ turn: 3 });
    lay(mix, ['wild', '', '', 'wild']).turn(0, 'wild').denies(3, 'wild');
  },
  jumpInLimitRule(mix) {
    lay(mix, ['', '', 'red-5'], { drawPile: 'red-9' }).send('draw', 0).denies(2, 'red-5');
    const game = lay(mix, ['red-draw2 blue-draw2', '', '', 'red-draw2']).play(0, 'red-draw2');
    if (game.view().threat || game.view().chaining) game.denies(3, 'red-draw2');
  },
  sevenRule: (mix) =>
    lay(mix, ['red-7'])
      .play(0, 'red-7', { target: 2 })
      .shows({ hand: cards(REST[2]), turn: 1 }, 0)
      .shows({ hand: cards(REST[0]) }, 2),
  zeroRule(mix) {
    const game = lay(mix, ['red-0']).play(0, 'red-0');
    for (const [seat, hand] of REST.entries())
      game.shows({ hand: cards(hand), turn: 1 }, (seat + 1) % 4);
  },
  'skip-rule': (mix) => lay(mix, ['red-skip']).play(0, 'red-skip').shows({ turn: 2 }),
  skipChainRule: (mix) =>
    lay(mix, ['red-skip blue-skip']).play(0, 'red-skip').turn(0, 'blue-skip').shows({ turn: 2 }),
  skipStackRule: (mix) =>
    expect(
      lay(mix, ['red-skip', 'blue-skip']).turn(0, 'red-skip').turn(1, 'blue-skip').view().threat,
    ).to.include({ turns: 2, cards: 0 }),
  skipDeflectRule: (mix) =>
    lay(mix, ['red-draw2', 'red-skip blue-skip'])
      .turn(0, 'red-draw2')
      .denies(1, 'blue-skip')
      .turn(1, 'red-skip')
      .shows({ turn: 2, stack: 2 }),
  'reverse-rule': (mix) =>
    lay(mix, ['red-reverse']).turn(0, 'red-reverse').shows({ turn: 3, direction: -1 }),
  reverseTwoRule: (mix) =>
    lay(mix, ['red-reverse'], { seats: 2 }).turn(0, 'red-reverse').shows({ turn: 0 }),
  reverseDeflectRule: (mix) =>
    lay(mix, ['red-draw2', 'red-reverse'])
      .turn(0, 'red-draw2')
      .turn(1, 'red-reverse')
      .shows({ turn: 0, stack: 2 }),
  'draw2-rule': (mix) =>
    lay(mix, ['red-draw2', 'blue-draw2']).play(0, 'red-draw2').holds(1, 6).shows({ turn: 2 }),
  draw2ChainRule: (mix) => drawsInChain(mix, 'red-draw2', 2),
  draw2StackRule: (mix) =>
    lay(mix, ['red-draw2', 'blue-draw2'])
      .turn(0, 'red-draw2')
      .shows({ stack: 2 })
      .turn(1, 'blue-draw2')
      .shows({ stack: 4, turn: 2 }),
  draw2OnFourRule: (mix) =>
    lay(mix, [FOUR, 'red-draw2 blue-draw2'])
      .turn(0, FOUR)
      .denies(1, 'blue-draw2')
      .turn(1, 'red-draw2')
      .shows({ stack: 6 }),
  'wild-rule': (mix) =>
    lay(mix, ['wild red-1']).turn(0, 'wild', { color: 'blue' }).shows({ color: 'blue' }),
  'wild-draw4-rule'(mix) {
    lay(mix, [FOUR, FOUR])
      .turn(0, FOUR)
      .shows({ moves: ['accept', 'challenge'] }, 1)
      .send('accept', 1)
      .holds(1, 8);
    CLAIMS.challengeStackRule(mix);
  },
  draw4Rule: (mix) =>
    lay(mix, [FOUR, FOUR]).play(0, FOUR, { color: 'red' }).holds(1, 8).shows({ turn: 2 }),
  // Its chain starts on a blue 5, so that the red cards make no bluff.
  draw4ChainRule: (mix) => drawsInChain(mix, FOUR, 4, 'blue-5'),
  draw4StackRule: (mix) =>
    lay(mix, [FOUR, FOUR])
      .turn(0, FOUR)
      .shows({ stack: 4 })
      .turn(1, FOUR)
      .shows({ stack: 8, turn: 2 }),
  draw4OnTwoRule: (mix) =>
    lay(mix, ['red-draw2', FOUR]).turn(0, 'red-draw2').turn(1, FOUR).shows({ stack: 6 }),
  challengeStackRule(mix) {
    challenge(mix, `${FOUR} red-1`).holds(0, 7).holds(1, 3);
    challenge(mix, FOUR).holds(0, 2).holds(1, 9);
  },
  challengeTurnsRule(mix) {
    challenge(mix, `${FOUR} red-1`).holds(0, 7).holds(1, 3);
    challenge(mix, FOUR).holds(1, 3).shows({ stack: 6 });
  },
  draw4FreeRule: (mix) =>
    lay(mix, [`${FOUR} red-1`])
      .turn(0, FOUR)
      .denies(1, 'challenge'),
  draw4StrictRule(mix) {
    lay(mix, [`${FOUR} red-1`]).denies(0, FOUR);
    lay(mix, [FOUR]).turn(0, FOUR).denies(1, 'challenge');
  },
  draw4StrictStackRule: (mix) =>
    lay(mix, [FOUR, `${FOUR} red-1`])
      .turn(0, FOUR)
      .offers(1, FOUR),
  'wild-swap-rule': (mix) =>
    lay(mix, ['wild-swap'])
      .turn(0, 'wild-swap', { target: 1 })
      .shows({ hand: cards(REST[1]) }, 0),
  stackRule: (mix) =>
    lay(mix, ['red-draw2', 'blue-draw2'])
      .turn(0, 'red-draw2')
      .turn(1, 'blue-draw2')
      .send('accept', 2)
      .holds(2, 7)
      .shows({ turn: 3, owed: [0, 0, 0, 0] }),
  stackTurnsRule: (mix) =>
    lay(mix, ['red-draw2', 'blue-draw2'])
      .turn(0, 'red-draw2')
      .turn(1, 'blue-draw2')
      .send('accept', 2)
      .holds(2, 7)
      .shows({ turn: 3, owed: [0, 0, 1, 0] }),
  stackSameKindRule(mix) {
    lay(mix, ['red-draw2', FOUR]).turn(0, 'red-draw2').denies(1, FOUR);
    lay(mix, [FOUR, 'red-draw2']).turn(0, FOUR).denies(1, 'red-draw2');
  },
  stackDraw2Rule(mix) {
    lay(mix, ['red-draw2', FOUR]).turn(0, 'red-draw2').denies(1, FOUR);
    lay(mix, [FOUR, `red-draw2 ${FOUR}`])
      .turn(0, FOUR)
      .denies(1, 'red-draw2');
    lay(mix, [FOUR, FOUR]).turn(0, FOUR).denies(1, FOUR);
  },
  openingRule(mix) {
    const opening = (drawPile) => {
      const position = { hands: REST.map(cards), drawPile: cards(drawPile) };
      const { turn, direction, top, color, players } = createUno({
        ...mix,
        seed: 1,
        position,
      }).view();
      return [turn, direction, top, color, players[0].cards];
    };
    expect(opening('red-skip')).to.eql([1, 1, 'red-skip', 'red', 2]);
    expect(opening('red-draw2')).to.eql([1, 1, 'red-draw2', 'red', 4]);
    expect(opening('wild')).to.eql([0, 1, 'wild', null, 2]);
    expect(opening('red-reverse')).to.eql([3, -1, 'red-reverse', 'red', 2]);
    expect(opening(`${FOUR} red-5`)).to.eql([0, 1, 'red-5', 'red', 2]);
  },
  stackReturnRule(mix) {
    const game = lay({ ...mix, teams: false }, ['red-skip blue-skip blue-draw2', 'green-skip'], {
      seats: 2,
    });
    game.turn(0, 'red-skip').turn(1, 'green-skip').turn(0, 'blue-skip').send('accept', 1);
    // Seat 1 owes turns, so the next stack passes over it and comes round.
    game.turn(0, 'blue-draw2');
    game.holds(1, 5).shows({ turn: 0, stack: null });
  },
  unoRule: (mix) => caught(mix).holds(0, 3),
  unoPenaltyRule: (mix) => caught(mix).holds(0, 1 + mix.unoPenalty),
  noUnoRule: (mix) =>
    lay(mix, ['=red-1 green-9']).turn(0, 'red-1').denies(1, 'catch').denies(0, 'call-uno'),
  numberFinishRule: (mix) => lay(mix, ['=red-skip']).denies(0, 'red-skip'),
  mercyRule(mix) {
    const hand = cards(allBut('red-5')).filter((card) => /^(green|blue)-[^5]/.test(card));
    const drawn = (count) =>
      lay(mix, [`=${hand.slice(0, count - 1).join(' ')}`, '=red-1'], { seats: 2 }).send('draw', 0);
    expect(drawn(mix.mercy - 1).view().players[0].out).to.equal(false);
    drawn(mix.mercy).logs('out 0', 'last-in 1');
  },
  teamsRule(mix) {
    lay(mix, ['=red-1 green-9']).turn(0, 'red-1').denies(2, 'catch');
    lay(mix, ['=red-1'])
      .turn(0, 'red-1')
      .shows({ scores: [12, 0, 12, 0] });
  },
  scoringRule(mix) {
    for (const claim of ['scoreAllRule', 'valuesRule', 'swapValueRule']) CLAIMS[claim](mix);
  },
  scoreAllRule: (mix) => expect(goOut(mix, [])).to.equal(18),
  scoreTeamRule: (mix) => expect(goOut(mix, [])).to.equal(12),
  valuesRule: (mix) =>
    expect(
      cards(`red-9 red-skip red-reverse red-draw2 wild ${FOUR}`).map((card) => worth(mix, card)),
    ).to.eql([9, 20, 20, 20, 50, 50]),
  swapValueRule: (mix) => expect(worth(mix, 'wild-swap')).to.equal(40),
  stalemateRule(mix) {
    // The whole deck is in the hands, and whoever can draw does, so each draw needs a shuffle.
    const deck = cards(allBut('red-5'));
    const hands = [0, 1, 2, 3].map(
      (seat) => `=${deck.filter((_, at) => at % 4 === seat).join(' ')}`,
    );
    const simple = {
      mercy: 0,
      swapCards: 1,
      forcedPlay: false,
      chains: 'off',
      stacking: 'off',
      deflect: false,
    };
    const { model } = lay({ ...mix, ...simple }, hands);
    let state = model.view();
    for (; state.phase === 'playing'; state = model.view()) {
      const moves = model.legal(state.turn);
      const first = (type) => moves.find((move) => move.type === type);
      expect(
        model.send(first('draw') ?? first('pass') ?? first('accept') ?? first('play')).ok,
      ).to.equal(true);
    }
    const points = state.counted.map(({ cards }) =>
      cards.reduce((sum, card) => sum + card.points, 0),
    );
    expect(state.history.filter(({ type }) => type === 'reshuffle')).to.have.length(50);
    expect(state.history.at(-1).type).to.equal('stalemate');
    if (!mix.teams) expect(points[state.rounds[0].winner]).to.equal(Math.min(...points));
  },
};

describe('the Rules page of a <uno-table>', () => {
  for (const [key, claim] of Object.entries(CLAIMS)) {
    it(`says "${key}" only of mixes that play so`, () => {
      const mixes = MIXES.filter((mix) => sentencesOf(mix).includes(key));
      expect(mixes).not.to.be.empty;
      for (const mix of mixes) {
        try {
          claim(mix);
        } catch (error) {
          throw new Error(`${error.message}, under ${JSON.stringify(mix)}`, { cause: error });
        }
      }
    });
  }

  it('has no sentence that is not tested', () => {
    expect(Object.keys(CLAIMS)).to.include.members([
      ...new Set(MIXES.flatMap((mix) => sentencesOf(mix))),
    ]);
  });

  it('reads differently for each value of each option', () => {
    const base = { ...houseOf({ rules: 'classic', stacking: 'same' }), swapCards: 1 };
    for (const option of HOUSE_OPTIONS) {
      const values = [...new Set(VALUES[option] ?? [false, true])];
      const pages = values.map((value) =>
        sentencesOf({ ...base, [option]: value }, unoStrings).join(),
      );
      expect(new Set(pages).size, option).to.equal(values.length);
    }
  });

  it('is that of the match on the table, and on the main menu that of the next', async () => {
    const see = await sitDown({
      players: 'Ann, Bo:easy',
      rules: 'house-2',
      handSize: 5,
      target: 200,
    });
    await see.click('Menu', 'Rules');
    const page = see.words('dialog');
    expect(page).to.include('House mix · First to 200 points').and.include('dealt 5 cards');
    expect(page).to.include('never challenged').and.not.include('or challenges');
    await see.click('Close', 'Leave', 'Rules');
    expect(see.words('dialog')).to.equal(page);
  });
});
