/** A checksum for each second of two minutes of Debris: two ships at random, and two pilots. */
export function checksumsOf({ debris, Engine, Ticks, checksum, createRandom, nextBelow }, seed) {
  const players = ['Ann', 'Bo', 'Cy', 'Di'].map((name, seat) => ({
    name,
    bot: seat > 1 ? 'normal' : undefined,
  }));
  const model = debris.create({ seed, players, lives: 9 });
  model.send({ type: 'start' });
  const ticks = new Ticks(new Engine(model));
  const random = createRandom(seed);
  const below = (count) => nextBelow(random, count);
  const sums = [];
  while (ticks.tick < 7200) {
    if (!below(5)) {
      const controls = { turn: below(3) - 1, thrust: !below(3), fire: !below(2) };
      const intent = { type: 'controls', seat: below(2), ...controls };
      ticks.add({ tick: ticks.tick + below(4), intent });
    }
    ticks.step();
    if (ticks.tick % 60 === 0) sums.push(checksum(ticks.state));
  }
  return sums;
}
