// Uno has bots of its own, so its bundle carries no `redeal`. The checker and the benchmark add it.
import { pick, shuffle } from 'arcade-elements/kit/rules';

export function redeal({ match }, seat, random) {
  const { round } = match;
  const { hands, drawPile, stack } = round;
  // Once a round is over, all hands are shown.
  const hidden = round.winner === null ? hands.filter((_, other) => other !== seat) : [];
  const unseen = shuffle(random, [...hidden.flat(), ...drawPile]);
  for (const pile of [...hidden, drawPile]) {
    pile.splice(0, pile.length, ...unseen.splice(0, pile.length));
  }
  for (const hand of hidden) hand.sort((one, other) => one.order - other.order);

  if (round.drawn && round.turn !== seat) round.drawn = pick(random, hands[round.turn]);
  if (stack?.evidence && stack.evidence.seat !== seat) {
    stack.evidence = { ...stack.evidence, hand: [...hands[stack.evidence.seat]] };
  }
  round.shown.forEach((_, other) => other === seat || (round.shown[other] = null));
  round.history.forEach((event, index) => {
    if (event.type !== 'draw' || event.seat === seat) return;
    round.history[index] = { ...event, cards: [] };
  });
}
