import { expect } from '@open-wc/testing';
import { createUno } from '../../../models/uno/uno.js';
import { allBut, allMoves, drive, people, reopen, table } from './table.js';

const BLUE = { color: 'blue' };
const play = (seat, card, fields?) => ({ type: 'play', seat, card, ...fields });
const lastEvent = (game, seat?) => game.view(seat).history.at(-1);

/** `count` cards of one colour, from its 1s up. */
const many = (color, count) =>
  Array.from({ length: count }, (_, index) => `${color}-${(index >> 1) + 1}`).join(' ');

describe('handSize', () => {
  it('is dealt in every round', () => {
    const game = drive(createUno({ seed: 3, handSize: 2, players: people(3) }));
    game.shows({ cards: [2, 2, 2] });
    while (game.view().round === 1) game.accepts(allMoves(game.model)[0]);
    game.shows({ cards: [2, 2, 2] });
  });

  it('may deal ninety cards', () => {
    drive(createUno({ seed: 1, handSize: 9, players: people(10) })).shows({ drawPile: 18 });
  });
});

describe('forcedPlay', () => {
  it('makes a player put down a drawn card that is playable', () => {
    table({ forcedPlay: true }, ['blue-1', 'blue-2'], { drawPile: 'red-9' })
      .send('draw', 0)
      .shows({ moves: ['red-9'] }, 0);
  });

  it('forces nobody to add to a stack, or to go on with a chain', () => {
    const mix = { forcedPlay: true, stacking: 'same', chains: 'numbers' };
    table(mix, ['red-draw2 red-1 blue-1', 'blue-draw2 blue-2'])
      .play(0, 'red-draw2')
      .send('accept', 1)
      .play(0, 'red-1')
      .send('pass', 0);
  });
});

describe('drawUntilPlayable', () => {
  const mix = { drawUntilPlayable: true };
  const hands = ['blue-1 red-1', 'blue-2'];
  const drawPile = 'blue-3 green-3 red-9';

  it('makes all its draws in one intent, just as it would in several', () => {
    const atOnce = table(mix, hands, { drawPile }).send('draw', 0, { untilPlayable: true });
    const singly = table(mix, hands, { drawPile }).send('draw', 0).send('draw', 0).send('draw', 0);
    expect(atOnce.shows({ drawn: 'red-9' }, 0).model.save()).to.eql(singly.model.save());
  });

  it('is needed for such an intent to draw more than one', () => {
    table({}, hands, { drawPile })
      .send('draw', 0, { untilPlayable: true })
      .shows({ cards: [3, 1] });
  });

  it('stops at the card that puts the seat out', () => {
    const drawPile = 'green-1 green-2 green-3';
    table({ ...mix, mercy: 15 }, [`${many('blue', 8)} ${many('yellow', 5)}`, 'red-1', 'red-2'], {
      drawPile,
    })
      .send('draw', 0, { untilPlayable: true })
      .shows({ cards: [15, 1, 1], turn: 1 });
  });

  it('goes on past a Wild Draw Four that strict refuses', () => {
    table({ ...mix, wildDraw4: 'strict' }, hands, { drawPile: 'wild-draw4 red-9' })
      .send('draw', 0)
      .shows({ moves: ['draw'] }, 0);
  });
});

describe('chains', () => {
  it('of numbers take only that number, and can be broken off', () => {
    table({ chains: 'numbers' }, ['red-3 blue-3 red-1 wild', 'blue-1'])
      .play(0, 'red-3')
      .shows({ chaining: true, obstacles: ['not-same-number', null, 'not-same-number'] }, 0)
      .send('pass', 0)
      .shows({ turn: 1, chaining: false });
  });

  it('of numbers do not start on a symbol', () => {
    table({ chains: 'numbers' }, ['red-skip blue-skip red-1', 'blue-1', 'blue-2'])
      .play(0, 'red-skip')
      .shows({ turn: 2 });
  });

  it('of any card let a Wild Draw Four act at once, unless strict refuses it', () => {
    const hands = ['wild-draw4 red-1 blue-1', 'blue-2'];
    table({ chains: 'any' }, hands)
      .play(0, 'wild-draw4', BLUE)
      .shows({ stack: null, cards: [2, 5] });
    table({ chains: 'any', wildDraw4: 'strict' }, hands).refuses(
      'would-bluff',
      play(0, 'wild-draw4', BLUE),
    );
  });

  it('end with a 7 or a 0, and still pass over a seat that they hit', () => {
    table({ chains: 'any', sevenZero: true }, ['red-skip red-0 red-1', 'blue-1', 'blue-2'])
      .play(0, 'red-skip')
      .play(0, 'red-0')
      .logs('rotate 0', 'skipped 1');
    table({ chains: 'numbers', sevenZero: true }, ['red-7 blue-7 red-1', 'green-7'])
      .play(0, 'red-7', { target: 1 })
      .shows({ turn: 1, chaining: false });
  });
});

describe('stacking', () => {
  const ANSWERS = 'red-draw2 blue-draw2 red-skip wild-draw4';
  for (const [stacking, onDraw2, onDraw4] of [
    ['draw2', 'red-draw2 blue-draw2', ''],
    ['same', 'red-draw2 blue-draw2', 'wild-draw4'],
    ['up', 'red-draw2 blue-draw2 wild-draw4', 'wild-draw4'],
    ['any', 'red-draw2 blue-draw2 wild-draw4', 'blue-draw2 wild-draw4'],
  ]) {
    it(`${stacking} adds "${onDraw2}" to a Draw Two, and "${onDraw4}" to a blue Wild Draw Four`, () => {
      const answers = (card) => {
        const game = table({ stacking }, [`${card} green-1 green-2`, ANSWERS]).play(0, card, BLUE);
        return [...new Set(game.model.legal(1).flatMap((move) => move.card ?? []))].join(' ');
      };
      expect([answers('red-draw2'), answers('wild-draw4')]).to.eql([onDraw2, onDraw4]);
    });
  }

  it('costs one turn, however high the stack', () => {
    const threat = { kind: 'wild-draw4', from: 1, cards: 6, turns: 1, cardsIfChallengeFails: null };
    table({ stacking: 'up' }, ['red-draw2 red-1', 'wild-draw4 red-2', 'red-3'])
      .play(0, 'red-draw2')
      .play(1, 'wild-draw4', BLUE)
      .shows({ threat });
  });

  it('ends a failed challenge as Classic does', () => {
    table({ stacking: 'same' }, ['wild-draw4 blue-1', 'wild-draw4', 'red-3'])
      .play(0, 'wild-draw4', BLUE)
      .send('challenge', 1)
      .shows({ cards: [1, 7, 1], turn: 2, stack: null });
  });

  it('has the next seat draw the total when a player goes out on it', () => {
    table({ stacking: 'up' }, ['red-draw2 red-1', 'wild-draw4', 'red-3'])
      .play(0, 'red-draw2')
      .play(1, 'wild-draw4', BLUE)
      .shows({ phase: 'round-over', cards: [1, 0, 7] });
  });
});

describe('deflect', () => {
  const mix = { stacking: 'same', deflect: true };

  it('leaves the kind of the stack, and ends the right to challenge', () => {
    const game = table(mix, [
      'wild-draw4 red-1 red-2',
      'blue-skip red-3 red-4',
      'blue-draw2 wild-draw4',
    ])
      .play(0, 'wild-draw4', BLUE)
      .play(1, 'blue-skip')
      .shows({ turn: 2, obstacles: ['answer-first', null] }, 2)
      .refuses('cannot-challenge', { type: 'challenge', seat: 2 });
    expect(lastEvent(game)).to.include({ type: 'deflect', seat: 1, target: 2 });
    expect(game.view().threat).to.include({ kind: 'wild-draw4', cards: 4 });
  });

  it('gives nobody another turn with two players', () => {
    table(mix, ['red-draw2 blue-reverse red-1', 'red-reverse red-3 red-4'])
      .play(0, 'red-draw2')
      .play(1, 'red-reverse')
      .shows({ turn: 0, direction: -1 })
      .play(0, 'blue-reverse')
      .shows({ turn: 1, direction: 1, stack: 2 });
  });

  it('sends the total back when a player goes out on a Reverse', () => {
    table(mix, ['red-draw2 red-1', 'red-reverse', 'red-3'])
      .play(0, 'red-draw2')
      .play(1, 'red-reverse')
      .shows({ phase: 'round-over', cards: [3, 0, 1] });
  });

  it('does not apply to a Wild Draw Four where only Draw Twos stack', () => {
    table({ ...mix, stacking: 'draw2' }, ['wild-draw4 red-1', 'blue-skip red-3'])
      .play(0, 'wild-draw4', BLUE)
      .refuses('answer-first', play(1, 'blue-skip'));
  });
});

describe('wildDraw4', () => {
  const hands = ['wild-draw4 red-1 red-2', 'wild-draw4 blue-1 blue-2', 'red-3'];

  it('free acts at once, unless it can be stacked on', () => {
    const after = (stacking) =>
      table({ wildDraw4: 'free', stacking }, hands).play(0, 'wild-draw4', BLUE);
    for (const stacking of ['off', 'draw2']) after(stacking).shows({ turn: 2, cards: [2, 7, 1] });
    for (const stacking of ['same', 'turns']) {
      after(stacking)
        .shows({ stack: 4 })
        .refuses('cannot-challenge', { type: 'challenge', seat: 1 });
    }
  });

  it('strict lets a bluff add to a stack', () => {
    table({ wildDraw4: 'strict', stacking: 'same' }, hands, { top: 'green-5' })
      .play(0, 'wild-draw4', BLUE)
      .play(1, 'wild-draw4', BLUE)
      .shows({ stack: 8 });
  });
});

describe('sevenZero', () => {
  const mix = { sevenZero: true };

  it('passes hands in the direction of play, and tells each seat only of its own two', () => {
    const game = table(mix, ['red-0 red-1', 'blue-1', 'green-1', 'yellow-1'], { direction: -1 })
      .play(0, 'red-0')
      .shows({ turn: 3, exposed: null, hands: [['blue-1'], ['green-1'], ['yellow-1'], ['red-1']] });
    const told = [0, 2, null].map((seat) => lastEvent(game, seat));
    expect(told.map(({ gave, got }) => `${gave}>${got}`)).to.eql([
      'red-1>blue-1',
      'green-1>yellow-1',
      '>',
    ]);
    expect(told[2]).to.have.all.keys('id', 'type', 'seat', 'direction', 'gave', 'got');
  });

  it('does nothing with a last card or an opening card', () => {
    for (const card of ['red-7', 'red-0']) {
      table(mix, [card, 'blue-1'])
        .play(0, card)
        .shows({ hands: [[], ['blue-1']] });
      table(mix, ['red-1', 'blue-1'], { top: undefined, drawPile: card }).shows({
        turn: 0,
        hands: [['red-1'], ['blue-1']],
      });
    }
  });
});

describe('jumpIn', () => {
  const mix = { jumpIn: true };

  it('takes the turn, and the card acts as usual', () => {
    table(mix, ['red-skip red-1 red-2', 'red-skip blue-1 blue-2', 'green-1', 'green-2'])
      .play(0, 'red-skip')
      .shows({ moves: ['red-skip'], obstacles: [null, 'not-your-turn', 'not-your-turn'] }, 1)
      .play(1, 'red-skip')
      .logs('jump-in 1', 'play 1', 'skipped 2')
      .shows({ turn: 3 });
  });

  it('is not for a wild', () => {
    table(mix, ['red-1', 'wild red-2'], { top: 'wild', color: 'red' }).refuses(
      'not-your-turn',
      play(1, 'wild', BLUE),
    );
  });

  it('waits until a stack is taken, and is not for a seat that owes a turn', () => {
    const hands = ['red-draw2 red-1 red-2', 'blue-1', 'green-1', 'red-draw2 green-2'];
    table({ ...mix, stacking: 'same' }, hands)
      .play(0, 'red-draw2')
      .refuses('cannot-jump-in', play(3, 'red-draw2'))
      .send('accept', 1)
      .play(3, 'red-draw2')
      .shows({ turn: 0, stack: 2 });
    table({ ...mix, stacking: 'turns' }, ['red-skip red-1', 'blue-skip red-2', 'blue-skip red-3'])
      .play(0, 'red-skip')
      .play(1, 'blue-skip')
      .send('accept', 2)
      .refuses('cannot-jump-in', play(2, 'blue-skip'));
  });

  it('does not break into a chain, but may follow a two-player Reverse', () => {
    table({ ...mix, chains: 'numbers' }, ['red-3 blue-3 red-1', 'red-3 red-2'])
      .play(0, 'red-3')
      .refuses('cannot-jump-in', play(1, 'red-3'));
    table(mix, ['red-reverse red-1', 'red-reverse red-2'])
      .play(0, 'red-reverse')
      .play(1, 'red-reverse')
      .shows({ turn: 1, exposed: 1 });
  });

  it('leaves the turn where it was when the play lacks its target', () => {
    table({ ...mix, sevenZero: true }, ['red-1', 'red-7 red-2'], { top: 'red-7' }).refuses(
      'target-needed',
      play(1, 'red-7'),
    );
  });
});

describe('unoPenalty', () => {
  const hands = ['red-skip red-2', 'red-3'];

  it('is what a caught player draws, also after a Skip with two players', () => {
    table({ unoPenalty: 5 }, hands)
      .play(0, 'red-skip')
      .send('catch', 1, { target: 0 })
      .shows({ turn: 0, cards: [6, 1] });
  });

  it('of 0 exposes nobody', () => {
    table({ unoPenalty: 0 }, hands).play(0, 'red-skip').shows({ exposed: null, moves: [] }, 1);
  });
});

describe('numberFinish', () => {
  it('refuses a last symbol on a stack, and as a jump-in', () => {
    table({ numberFinish: true, stacking: 'same' }, ['red-draw2 red-1', 'blue-draw2'])
      .play(0, 'red-draw2')
      .refuses('number-finish', play(1, 'blue-draw2'));
    table({ numberFinish: true, jumpIn: true }, ['red-1', 'red-skip'], { top: 'red-skip' })
      .refuses('number-finish', play(1, 'red-skip'))
      .play(0, 'red-1')
      .shows({ phase: 'round-over' });
  });
});

describe('mercy', () => {
  const full = many('blue', 13);
  /** Seat 1 is out, and seat 2 on turn. */
  const withOneOut = (mix, hands) =>
    table({ mercy: 15, ...mix }, [`red-draw2 ${hands[0]}`, full, hands[1]], {
      drawPile: 'yellow-1 yellow-2',
    })
      .play(0, 'red-draw2')
      .logs('out 1')
      .shows({ out: [false, true, false], turn: 2 });

  it('leaves the seat no move but next-round, and counts its hand', () => {
    withOneOut({}, ['red-1', 'red-2'])
      .shows({ exposed: 0, moves: [] }, 1)
      .refuses('seat-out', { type: 'catch', seat: 1, target: 0 })
      .play(2, 'red-2')
      .shows({ scores: [0, 0, 53] })
      .send('next-round', 1)
      .shows({ out: [false, false, false] });
  });

  it('makes a Reverse act as with two players, and a Skip pass the seat by', () => {
    withOneOut({}, ['red-1', 'red-reverse red-skip red-2'])
      .play(2, 'red-reverse')
      .shows({ turn: 2 })
      .play(2, 'red-skip')
      .logs('skipped 0');
  });

  it('keeps the seat out of swaps and passed hands', () => {
    withOneOut({ sevenZero: true }, ['red-1', 'red-7 red-0 red-2'])
      .refuses('target-needed', play(2, 'red-7', { target: 1 }))
      .play(2, 'red-0')
      .shows({ cards: [2, 15, 1] });
  });

  it('puts nobody out with the move that goes out', () => {
    table({ mercy: 15 }, ['red-draw2', full])
      .play(0, 'red-draw2')
      .shows({ out: [false, false] })
      .logs('went-out 0');
  });

  it('gives the round to the last seat in', () => {
    const game = table({ mercy: 15 }, ['red-draw2 red-1', full]).play(0, 'red-draw2');
    game.logs('out 1', 'last-in 0').shows({ exposed: null });
    expect(game.view().rounds[0]).to.include({ winner: 0, ending: 'last-in' });
  });

  it("passes nobody over for a chain's draw that puts a seat out, but does for its Skip", () => {
    const chain = (first) =>
      table({ mercy: 15, chains: 'any' }, [`${first} red-draw2 red-1`, full, 'red-2', 'red-3'])
        .play(0, first)
        .play(0, 'red-draw2')
        .send('pass', 0);
    chain('red-4').shows({ turn: 2 });
    chain('red-skip').shows({ turn: 3 });
  });

  it('drops the turns that the seat owes', () => {
    table({ mercy: 15, stacking: 'turns' }, ['red-draw2 red-1', 'green-draw2 red-2', full])
      .play(0, 'red-draw2')
      .play(1, 'green-draw2')
      .send('accept', 2)
      .shows({ owed: [0, 0, 0], out: [false, false, true] });
  });
});

describe('teams', () => {
  it('win the match together, on the hands of the other team', () => {
    const game = table({ teams: true }, ['red-2 red-3', 'red-1', 'blue-9', 'wild'], { target: 0 })
      .play(0, 'red-2')
      .refuses('own-partner', { type: 'catch', seat: 2, target: 0 })
      .play(1, 'red-1');
    const { players, counted } = game.view();
    expect(players.map(({ team }) => team)).to.eql([0, 1, 0, 1]);
    expect(counted.map(({ points }) => points)).to.eql([3, 0, 9, 0]);
    expect(game.model.result()).to.eql({
      game: 'uno',
      score: 12,
      winner: 1,
      scores: [0, 12, 0, 12],
    });
  });
});

describe('A stalemate', () => {
  /** The draw pile is empty, and has been refilled 49 times. */
  function beforeLastRefill(mix, hands) {
    const save = table(mix, hands).model.save();
    const { round } = save.match;
    round.discards.unshift(...round.drawPile.splice(0));
    round.refills = 49;
    return drive(reopen(save));
  }

  it('comes with the 50th refill, and goes to the fewest points', () => {
    const game = beforeLastRefill({}, ['blue-9', 'blue-1 blue-2', 'blue-4']).send('draw', 0);
    game
      .logs('reshuffle 0', 'draw 0', 'stalemate 1')
      .shows({ phase: 'round-over', drawn: null }, 0);
    const { counted, rounds } = game.view();
    expect(rounds).to.eql([
      { round: 1, winner: 1, points: counted[0].points + 4, ending: 'stalemate' },
    ]);
  });

  it('goes, of equals, to the first from the seat then on turn', () => {
    const hands = ['red-draw2 blue-1', 'blue-9', 'blue-9', 'green-1'];
    beforeLastRefill({}, hands).play(0, 'red-draw2').logs('stalemate 3');
  });

  it('comes after going out and after mercy', () => {
    beforeLastRefill({}, ['red-draw2', 'blue-0']).play(0, 'red-draw2').logs('went-out 0');
    beforeLastRefill({ mercy: 15 }, ['red-draw2 wild', many('blue', 13)])
      .play(0, 'red-draw2')
      .logs('last-in 0');
  });

  it('comes when every seat has passed in turn with nothing to draw', () => {
    const hands = [allBut('red-5 blue-1 blue-2 green-9'), 'blue-1', 'blue-2'];
    table({}, hands)
      .send('draw', 0)
      .send('pass', 0)
      .send('pass', 1)
      .shows({ phase: 'playing' })
      .send('pass', 2)
      .logs('stalemate 1');
  });

  it('ends the House 1 round in which two neighbours trade two Reverses for ever', () => {
    const hands = ['red-reverse blue-1', 'blue-2', allBut('red-reverse red-reverse blue-1 blue-2')];
    const game = table('house-1', hands, { top: 'red-reverse', direction: -1 });
    for (let move = 0; move < 200 && game.view().phase === 'playing'; move++) {
      game.accepts(game.model.legal(game.view().turn)[0]);
    }
    expect(game.view().history.filter(({ type }) => type === 'reshuffle')).to.have.length(50);
    expect(lastEvent(game).type).to.equal('stalemate');
  });
});
