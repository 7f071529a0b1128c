import { Color, Game } from 'uno-engine';
import { createUno } from '../../dist/models/index.js';
import { assertAlike, figure, interleave, median, summary } from '../lib/samples.mjs';

// Both sides' players act alike: they play a random card that fits, and else draw one card, which
// they play if they can. They always call UNO, and never challenge.

const ROUNDS = 3000;
const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const PLAYERS = NAMES.map((name) => ({ name }));
const COLORS = [Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE];

const below = (limit) => Math.floor(Math.random() * limit);

let seed = 0;

/** Plays a new game's first round to its end, and gives the number of cards played. */
function ourRound() {
  const model = createUno({ seed: ++seed, players: PLAYERS, swapCards: 0, target: 0 });
  let played = 0;
  for (let seat = 0, step = 1, idle = 0; idle < NAMES.length;) {
    const legal = model.legal(seat);
    if (!legal.length) {
      seat = (seat + step) % NAMES.length;
      idle++;
      continue;
    }
    // The plays come first. With none, the first move draws, passes, accepts or names a colour.
    let plays = 0;
    while (plays < legal.length && legal[plays].type === 'play') plays++;
    let move = legal[below(plays)];
    if (plays) {
      move = { type: 'play', seat, card: move.card, color: move.color, uno: true };
      played++;
      if (move.card.endsWith('reverse')) step = NAMES.length - step;
    }
    if (!model.send(move).ok) throw new Error(`A legal move was refused: ${JSON.stringify(move)}`);
    idle = 0;
  }
  if (model.result() === null) throw new Error('A round stopped before its end.');
  return played;
}

function peerRound() {
  const game = new Game(NAMES);
  let isOver = false;
  game.on('end', () => (isOver = true));
  let played = 0;
  while (!isOver) {
    const player = game.currentPlayer;
    const fitting = player.hand.filter((card) => card.matches(game.discardedCard));
    let card = fitting[below(fitting.length)];
    if (!card) {
      game.draw();
      card = player.hand.at(-1);
      if (!card.matches(game.discardedCard)) {
        game.pass();
        continue;
      }
    }
    if (card.isWildCard()) card.color = COLORS[below(COLORS.length)];
    if (player.hand.length === 2) game.uno();
    game.play(card);
    played++;
  }
  return played;
}

function sample(playRound) {
  let played = 0;
  const start = performance.now();
  for (let round = 0; round < ROUNDS; round++) played += playRound();
  return { rate: (ROUNDS * 1000) / (performance.now() - start), cards: played / ROUNDS };
}

export async function measure() {
  const { ours, peer } = await interleave(
    { ours: () => sample(ourRound), peer: () => sample(peerRound) },
    { rounds: 15, warmUp: 2 },
  );
  const both = (field) => [ours, peer].map((side) => side.map((one) => one[field]));
  assertAlike('cards played in a round', ...both('cards').map(median), 0.15);
  const [ourRates, peerRates] = both('rate');
  const ratio = median(ourRates) / median(peerRates);
  return [
    {
      what: 'Random four-player Uno rounds',
      ours: summary(ourRates, 'a second'),
      against: `uno-engine: ${summary(peerRates, 'a second')}`,
      ratio: `${figure(ratio)}× as many`,
    },
  ];
}
