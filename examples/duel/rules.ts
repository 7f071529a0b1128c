import { defineGame, everyTick, wholeNumber, type Entrant } from 'arcade-elements/kit/rules';

// In hundredths of the ring's first radius, and in ticks.
export const RADIUS = 12;
const [PUSH, GLIDE, BOUNCE, SHRINK, BREAK, FALLS] = [0.06, 0.97, 1.3, 0.05, 70, 3];

const startOf = (seat: number) => ({ x: seat ? 45 : -45, y: 0, vx: 0, vy: 0 });
const length = (x: number, y: number) => Math.sqrt(x * x + y * y);

const setup = ({ players }: { players: Entrant[] }) => ({
  clock: 0,
  phase: 'waiting' as 'waiting' | 'playing' | 'over',
  ring: 100,
  restTicks: 0,
  pucks: players.map(({ name, bot }, seat) => {
    return { ...startOf(seat), name, isBot: !!bot, away: 0, across: 0, down: 0, wins: 0 };
  }),
});
type Duel = ReturnType<typeof setup>;

function tick(duel: Duel) {
  const [one, other] = [duel.pucks[0]!, duel.pucks[1]!];
  if (duel.restTicks) {
    if (--duel.restTicks) return;
    if (duel.pucks.some(({ wins }) => wins === FALLS)) return void (duel.phase = 'over');
    duel.pucks.forEach((puck, seat) => Object.assign(puck, startOf(seat)));
    duel.ring = 100;
  }
  duel.ring -= SHRINK;
  for (const puck of duel.pucks) {
    const foe = puck === one ? other : one;
    // A bot charges, but leans towards the middle as it nears the edge.
    const [x, y] =
      puck.isBot || puck.away
        ? [foe.x - 1.5 * puck.x, foe.y - 1.5 * puck.y]
        : [puck.across, puck.down];
    puck.vx = puck.vx * GLIDE + (PUSH * x) / (length(x, y) || 1);
    puck.vy = puck.vy * GLIDE + (PUSH * y) / (length(x, y) || 1);
    [puck.x, puck.y] = [puck.x + puck.vx, puck.y + puck.vy];
  }
  const [dx, dy] = [other.x - one.x, other.y - one.y];
  const closing = (one.vx - other.vx) * dx + (one.vy - other.vy) * dy;
  if (length(dx, dy) < 2 * RADIUS && closing > 0) {
    const blow = (BOUNCE * closing) / (dx * dx + dy * dy);
    [one.vx, one.vy] = [one.vx - blow * dx, one.vy - blow * dy];
    [other.vx, other.vy] = [other.vx + blow * dx, other.vy + blow * dy];
  }
  const [near, far] = duel.pucks.toSorted((a, b) => length(a.x, a.y) - length(b.x, b.y));
  if (length(far!.x, far!.y) > duel.ring) [near!.wins, duel.restTicks] = [near!.wins + 1, BREAK];
}

export const duel = defineGame({
  name: 'duel',
  players: { min: 2, max: 2 },
  intents: {
    push: { seat: wholeNumber(0, 1), across: wholeNumber(-1, 1), down: wholeNumber(-1, 1) },
    leave: { puck: wholeNumber(0, 1), away: wholeNumber(0, 1) },
  },
  setup,
  apply(duel, intent) {
    if (intent.type === 'leave') return void (duel.pucks[intent.puck]!.away = intent.away);
    Object.assign(duel.pucks[intent.seat]!, { across: intent.across, down: intent.down });
    duel.phase = 'playing';
  },
  clock: everyTick(tick, ({ phase }) => phase === 'playing'),
  view: (duel) => structuredClone(duel),
  result({ phase, pucks }) {
    if (phase !== 'over') return null;
    const winner = pucks.findIndex(({ wins }) => wins === FALLS);
    return { winners: [winner], score: pucks[winner]!.isBot ? 0 : FALLS - pucks[1 - winner]!.wins };
  },
  online: {
    predict: true,
    standIn: ({ pucks }, puck, isAway) =>
      pucks[puck]!.away === +isAway ? null : { type: 'leave' as const, puck, away: +isAway },
  },
});
