// Games in real time, as a stranger would write them. Each function takes the kit's rules module.

/** Runners on a track. Each `step` is worth a stride, so sending more would gain something. */
export const race = ({ defineGame, everyTick, wholeNumber }, changes = {}) => {
  const seat = wholeNumber(0, 3);
  const runner = () => ({ x: 0.5, speed: 0, steps: 0, changes: 0, isAway: false });
  return defineGame({
    name: 'race',
    players: { min: 1, max: 4 },
    intents: {
      run: { seat, speed: wholeNumber(-9, 9) },
      step: { seat },
      finish: { seat },
      trip: { seat },
      rest: { who: seat, isAway: wholeNumber(0, 1) },
      enter: { who: seat },
    },
    setup: ({ players }) => ({
      clock: 0,
      tick: 0,
      best: Infinity,
      visited: new Set(),
      runners: players.map(runner),
      winner: null,
    }),
    seats: ({ runners }) => [...runners.keys()],
    apply(state, { type, seat, who, speed, isAway }) {
      const own = state.runners[seat];
      if (type === 'run' && speed === 9) return { code: 'too-fast', message: 'Nobody is so fast.' };
      if (type === 'run') Object.assign(own, { speed, changes: own.changes + 1 });
      if (type === 'step') own.steps++;
      if (type === 'trip') throw new Error('Tripped.');
      if (type === 'finish') state.winner = seat;
      if (type === 'rest') state.runners[who].isAway = !!isAway;
      if (type === 'enter') state.runners[who] = runner();
    },
    clock: everyTick(
      (state) => {
        state.tick++;
        for (const one of state.runners) one.x += one.speed * (changes.stride?.(state) ?? 1);
        state.visited.add(state.runners.length);
        state.best = Math.min(state.best, state.tick > 1e6 ? 0 : Infinity);
      },
      ({ winner }) => winner === null,
    ),
    view: ({ tick, runners, winner }) => structuredClone({ tick, runners, winner }),
    result: ({ winner }) => (winner === null ? null : { score: 1, winners: [winner] }),
    online: {
      predict: true,
      standIn: ({ runners }, who, isAway) =>
        runners[who].isAway === isAway ? null : { type: 'rest', who, isAway: Number(isAway) },
      join: ({ runners }, who) => (runners[0].speed ? null : { type: 'enter', who }),
    },
  });
};

/** Anyone may clap at any time. It is careless: its own clock, and a view that is the state itself. */
export const applause = ({ defineGame, wholeNumber }) =>
  defineGame({
    name: 'applause',
    players: { min: 1, max: 3 },
    intents: { clap: { seat: wholeNumber(0, 2) }, spoil: { seat: wholeNumber(0, 2) } },
    setup: ({ players }) => ({ ms: 0, claps: players.map(() => 0), breaksAt: null }),
    legal: (_, seat) => [{ type: 'clap', seat }],
    apply(state, { type, seat }) {
      if (type === 'clap') state.claps[seat]++;
      else state.breaksAt = state.ms + 1200;
    },
    clock: {
      advance(state, ms) {
        state.ms += ms;
        if (state.ms > (state.breaksAt ?? Infinity)) throw new Error('Spoilt.');
      },
      wakeInMs: () => 16,
    },
    view: (state) => state,
    result: () => null,
    online: { predict: true },
  });
