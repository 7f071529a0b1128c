import type { GameName } from '../../../channels/protocol.js';
import type { BotHost, Turn } from '../../../kit/match/bot-driver.js';
import { wait } from '../../../kit/match/coroutine.js';
import type { DefinedModel } from '../../../kit/rules/definition.js';
import type { Services } from '../services.js';
import type { Member } from './record.js';
import { newSeed } from './secrets.js';

/** For a bot's thinking, and its wait for a thread. */
const TIMEOUT_MS = 10_000;

/** The least time before a move. A stand-in leaves time for whatever people may do out of turn. */
const DELAY_MS = { bot: 1000, standIn: 2000, atOnce: 250 };

/** The game's own bots, and then one for each seat that it waits for in vain. */
export function botTurns(
  model: DefinedModel<GameName>,
  seats: readonly Member[],
  unmanned: readonly number[],
  isAtOnce: boolean,
) {
  const turns: Turn[] = model.botTurns().filter(({ seat }) => seats[seat]?.bot);
  for (const seat of unmanned) {
    if (turns.some((turn) => turn.seat === seat)) continue;
    const { name, bot } = seats[seat]!;
    const delayMs = DELAY_MS[isAtOnce ? 'atOnce' : bot ? 'bot' : 'standIn'];
    turns.push({ seat, name, level: bot ?? 'normal', seed: newSeed(), delayMs, standIn: !bot });
  }
  return turns;
}

/** Bots in a room, which think in worker threads. */
export function roomBots(
  { workers, log }: Services,
  model: DefinedModel<GameName>,
  play: BotHost<GameName>['play'],
): BotHost<GameName> {
  const { game } = model;
  return {
    play,
    *think({ seat, name, level, seed }) {
      const { bots, legal } = model.rules;
      if (!bots && !legal) return undefined;
      const known = bots
        ? { seed, view: model.view(seat) }
        : { seed: `${seed} ${model.match().log.length}`, save: model.save() };
      const task = { game, seat, name, level, askedAt: Date.now(), ...known };
      const move = workers.run('botMove', task, TIMEOUT_MS, level === 'hard' ? 'hardBots' : 'bots');
      return yield* wait<Awaited<typeof move>>(
        (resolve, reject) => void move.then(resolve, reject),
      );
    },
    report: ({ level }, err) => log.error({ err, game, level }, 'a bot failed'),
  };
}
