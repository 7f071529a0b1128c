import { allBut, table } from './table.js';

const OTHERS = ['green-1 green-2', 'yellow-1 yellow-2', 'yellow-3 yellow-4'];
const GREEN = { color: 'green' };

describe('House 1', () => {
  const house1 = (hand, position?) => table('house-1', [hand, ...OTHERS], position);

  it('lets a player with a playable card neither draw nor pass, even if it is a wild', () => {
    for (const card of ['red-1', 'wild-draw4']) {
      house1(`${card} blue-1`)
        .shows({ drawsUntilPlayable: true })
        .refuses('cannot-draw', { type: 'draw', seat: 0 })
        .refuses('cannot-pass', { type: 'pass', seat: 0 });
    }
  });

  it('allows a pass once drawing has used up the cards', () => {
    table('house-1', ['blue-1', allBut('red-5 blue-1 blue-2')])
      .send('draw', 0)
      .shows({ moves: ['pass'] }, 0)
      .send('pass', 0)
      .shows({ turn: 1 });
  });

  it('keeps the challenge, after which the challenger must play', () => {
    house1('wild-draw4 red-1 red-2')
      .play(0, 'wild-draw4', GREEN)
      .shows({ moves: ['accept', 'challenge'] }, 1)
      .send('challenge', 1)
      .shows({ moves: ['green-1', 'green-2'] }, 1);
  });
});

describe('House 2', () => {
  const house2 = (hand, position?) =>
    table('house-2', [`${hand} blue-8 blue-9`, ...OTHERS], position);

  it('goes on with any card that is playable on the new top card', () => {
    house2('red-1 green-1 red-2')
      .refuses('cannot-draw', { type: 'draw', seat: 0 })
      .play(0, 'red-1')
      .play(0, 'green-1')
      .refuses('no-match', { type: 'play', seat: 0, card: 'red-2' })
      .shows({ turn: 0, chaining: true, moves: ['pass'] }, 0)
      .send('pass', 0)
      .shows({ turn: 1, chaining: false });
  });

  it('allows a pass with cards that could follow', () => {
    house2('red-1 red-2').play(0, 'red-1').send('pass', 0).shows({ turn: 1 });
  });

  it('chains from a drawn card to those in hand', () => {
    house2('blue-1', { drawPile: 'green-7 red-9' })
      .send('draw', 0)
      .send('draw', 0)
      .refuses('cannot-pass', { type: 'pass', seat: 0 })
      .play(0, 'red-9')
      .play(0, 'blue-9');
  });

  it('lets a Wild Draw Four act at once, whatever the hand holds', () => {
    house2('wild-draw4 red-1')
      .play(0, 'wild-draw4', GREEN)
      .shows({ cards: [3, 6, 2, 2], stack: null, turn: 0 })
      .shows({ legal: [] }, 1);
  });

  it('does not pass over a next player whom the chain did not make draw', () => {
    house2('red-draw2 red-reverse')
      .play(0, 'red-draw2')
      .play(0, 'red-reverse')
      .shows({ direction: -1 })
      .send('pass', 0)
      .shows({ turn: 3, cards: [2, 4, 2, 2] });
  });

  it('passes over a player who drew and is next again after two Reverses', () => {
    house2('red-draw2 red-reverse red-reverse')
      .play(0, 'red-draw2')
      .play(0, 'red-reverse')
      .play(0, 'red-reverse')
      .send('pass', 0)
      .shows({ turn: 2 });
  });

  it('skips whoever is next in the end', () => {
    house2('red-skip red-reverse')
      .play(0, 'red-skip')
      .play(0, 'red-reverse')
      .send('pass', 0)
      .shows({ turn: 2 })
      .logs('pass 0', 'skipped 3');
  });

  it('passes over once for a Skip and a Draw Two together', () => {
    house2('red-skip red-draw2')
      .play(0, 'red-skip')
      .play(0, 'red-draw2')
      .send('pass', 0)
      .shows({ turn: 2 });
  });

  it('does not skip on a Reverse with two players', () => {
    table('house-2', ['red-reverse blue-1 blue-2', 'green-1'])
      .play(0, 'red-reverse')
      .send('pass', 0)
      .shows({ turn: 1 });
  });

  it('gives a new turn after a Skip with two players', () => {
    table('house-2', ['red-skip blue-1 blue-2', 'green-1'])
      .play(0, 'red-skip')
      .send('pass', 0)
      .shows({ turn: 0, moves: ['draw'] }, 0);
  });

  it('ends the turn on Swap Hands, with any Skip of the chain', () => {
    const swap = { ...GREEN, target: 2 };
    house2('wild-swap').play(0, 'wild-swap', swap).shows({ turn: 1, chaining: false });
    house2('red-skip wild-swap').play(0, 'red-skip').play(0, 'wild-swap', swap).shows({ turn: 2 });
  });
});

describe('House 3', () => {
  const house3 = (hands, position?) => table('house-3', hands, position);

  it('offers the faced player cards of the same kind, and accept', () => {
    house3(['red-draw2 red-1 red-2', 'blue-draw2 red-skip red-3 wild'])
      .play(0, 'red-draw2')
      .shows({ cards: [2, 4], moves: ['blue-draw2', 'accept'] }, 1)
      .shows({ obstacles: ['answer-first', 'answer-first', null, 'answer-first'] }, 1)
      .shows({
        threat: { kind: 'draw2', from: 0, cards: 2, turns: 1, cardsIfChallengeFails: null },
      });
  });

  it('takes no Draw Two on a Wild Draw Four, even of the colour named', () => {
    house3(['wild-draw4 red-1 red-2', 'green-draw2 green-1'])
      .play(0, 'wild-draw4', GREEN)
      .shows({ moves: ['accept', 'challenge'] }, 1);
  });

  it('lets a player add one card a turn', () => {
    house3(['red-skip red-skip red-1', ...OTHERS])
      .play(0, 'red-skip')
      .refuses('not-your-turn', { type: 'play', seat: 0, card: 'red-skip' });
  });

  it('is paid off by the present turn if the stack is one card', () => {
    house3(['red-skip red-1 red-2', ...OTHERS])
      .play(0, 'red-skip')
      .send('accept', 1)
      .shows({ turn: 2, cards: [2, 2, 2, 2], owed: [0, 0, 0, 0] })
      .logs('accept 1', 'missed-turn 1');
  });

  it('starts a stack with a drawn card', () => {
    house3(['blue-1 blue-2', ...OTHERS], { drawPile: 'red-draw2' })
      .send('draw', 0)
      .play(0, 'red-draw2')
      .shows({ turn: 1, stack: 2 });
  });

  /** Two players: seat 0 owes two turns, and seat 1 is on turn, on a blue Skip. */
  const inDebt = (hand) =>
    house3(['red-skip yellow-1 yellow-2', `green-skip blue-skip ${hand}`], {
      turn: 1,
      top: 'green-5',
    })
      .play(1, 'green-skip')
      .play(0, 'red-skip')
      .play(1, 'blue-skip')
      .send('accept', 0)
      .shows({ turn: 1, owed: [2, 0] });

  it('names a player for each turn that they miss', () => {
    inDebt('blue-1 blue-2 blue-3 blue-4')
      .play(1, 'blue-1')
      .logs('play 1', 'missed-turn 0')
      .play(1, 'blue-2')
      .shows({ turn: 1, owed: [0, 0] })
      .play(1, 'blue-3')
      .shows({ turn: 0 });
  });

  it('pays no owed turn and starts no stack on a Reverse with two players', () => {
    inDebt('blue-reverse blue-1 blue-2')
      .play(1, 'blue-reverse')
      .shows({ turn: 1, owed: [2, 0], stack: null });
  });

  it('gives a stack that comes round to the next seat, unchallenged, on top of their debt', () => {
    inDebt('wild-draw4 blue-1 blue-2')
      .play(1, 'wild-draw4', { color: 'blue' })
      .logs('missed-turn 0', 'took-stack 0', 'draw 0')
      .shows({ cards: [6, 2], owed: [2, 0], stack: null, moves: ['blue-1', 'blue-2', 'draw'] }, 1);
  });

  it('has every seat that such a stack passes pay a turn', () => {
    house3([
      'red-skip red-skip blue-skip red-1 red-2',
      'green-skip yellow-skip yellow-skip yellow-draw2 yellow-1',
      'blue-skip green-1',
    ])
      .play(0, 'red-skip')
      .play(1, 'green-skip')
      .play(2, 'blue-skip')
      .play(0, 'red-skip')
      .play(1, 'yellow-skip')
      .send('accept', 2)
      .play(0, 'blue-skip')
      .play(1, 'yellow-skip')
      .send('accept', 0)
      .shows({ turn: 1, owed: [1, 0, 3] })
      .play(1, 'yellow-draw2')
      .logs('missed-turn 2', 'missed-turn 0', 'took-stack 2', 'draw 2')
      .shows({ turn: 1, owed: [0, 0, 3], cards: [2, 1, 3], stack: null });
  });

  it('lets the player whom a Wild Draw Four reaches challenge it', () => {
    house3(['red-skip wild-draw4 red-1 red-2', 'green-1', 'blue-skip red-3 red-4'], {
      turn: 2,
      top: 'blue-5',
    })
      .play(2, 'blue-skip')
      .play(0, 'red-skip')
      .send('accept', 1)
      .play(2, 'red-3')
      .play(0, 'wild-draw4', GREEN)
      .refuses('not-your-turn', { type: 'challenge', seat: 1 })
      .send('challenge', 2)
      .shows({ turn: 2, cards: [6, 1, 1] });
  });

  it('clears the stack when a bluff is caught', () => {
    house3(['wild-draw4 red-1 red-2', ...OTHERS])
      .play(0, 'wild-draw4', GREEN)
      .send('challenge', 1)
      .shows({ cards: [6, 2, 2, 2], owed: [0, 0, 0, 0], stack: null })
      .shows({ moves: ['green-1', 'green-2', 'draw'] }, 1);
  });

  it('costs six cards and one turn to accept after a failed challenge', () => {
    house3(['wild-draw4 blue-1 blue-2', ...OTHERS])
      .play(0, 'wild-draw4', GREEN)
      .send('challenge', 1)
      .shows({ cards: [2, 2, 2, 2], moves: ['accept'] }, 1)
      .send('accept', 1)
      .shows({ turn: 2, cards: [2, 8, 2, 2], owed: [0, 0, 0, 0] });
  });

  it('lets nobody challenge a Wild Draw Four that was added', () => {
    house3(['wild-draw4 blue-1 blue-2', 'wild-draw4 green-1 green-2'])
      .play(0, 'wild-draw4', GREEN)
      .play(1, 'wild-draw4', GREEN)
      .refuses('cannot-challenge', { type: 'challenge', seat: 0 });
  });

  it('has the next seat draw the whole stack when a player goes out on it', () => {
    house3(['red-draw2 red-1 red-2', 'blue-draw2', 'green-1'], {
      drawPile: 'blue-1 blue-2 blue-3 blue-4',
    })
      .play(0, 'red-draw2')
      .play(1, 'blue-draw2')
      .shows({ phase: 'round-over', cards: [2, 0, 5], scores: [0, 14, 0], stack: null });
  });

  it('ends owed turns with the round, though their seat still draws', () => {
    inDebt('blue-draw2')
      .play(1, 'blue-draw2')
      .shows({ cards: [4, 0], owed: [0, 0] });
  });
});
