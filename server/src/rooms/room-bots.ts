import type { GameName } from '../../../channels/protocol.js';
import type { BotHost, Turn } from '../../../kit/match/bot-driver.js';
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
    after(ms, callback) {
      const timer = setTimeout(callback, ms);
      return () => clearTimeout(timer);
    },
    think({ turn: { seat, name, level, seed }, answered, failed }) {
      let isWanted = true;
      async function ask() {
        const { bots, legal } = model.rules;
        if (!bots && !legal) return undefined;
        const known = bots
          ? { seed, view: model.view(seat) }
          : { seed: `${seed} ${model.match().log.length}`, save: model.save() };
        const task = { game, seat, name, level, askedAt: Date.now(), ...known };
        return workers.run('botMove', task, TIMEOUT_MS, level === 'hard' ? 'hardBots' : 'bots');
      }
      ask()
        .then(
          (move) => isWanted && answered(move),
          (cause) => isWanted && failed(cause),
        )
        .catch((err: unknown) => log.error({ err, game }, 'a bot failed'));
      return () => (isWanted = false);
    },
    report: ({ level }, err) => log.error({ err, game, level }, 'a bot failed'),
  };
}
