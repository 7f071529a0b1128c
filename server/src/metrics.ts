import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics() {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string) => ({
    name: `arcade_${name}`,
    help,
    registers: [registry],
  });
  return {
    registry,
    rooms: new Gauge(named('rooms', 'Rooms that this process runs.')),
    clients: new Gauge(named('clients', 'Connected players and spectators.')),
    moves: new Counter(named('moves_total', 'Moves stored, by people and by bots.')),
    ticks: new Counter(named('ticks_total', 'Ticks played in real-time rooms.')),
    lateTicks: new Counter(named('late_ticks_total', 'Ticks played after the next was due.')),
    claims: new Counter(named('room_claims_total', 'Rooms taken up from the database.')),
    refusals: new Counter({
      ...named('refusals_total', 'Requests, commands and moves refused.'),
      labelNames: ['code'],
    }),
    writeSeconds: new Histogram({
      ...named('write_seconds', 'The time to store a batch of moves.'),
      buckets: [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3],
    }),
    writeFailures: new Counter(named('write_failures_total', 'Batches that were tried again.')),
  };
}
