import type { BotTurn } from '../../channels/bots.js';
import type { AnyGame, Problem } from '../../channels/protocol.js';
import { isEqual } from '../bots/paths.js';
import { mistake } from '../rules/check-rules.js';
import { GameError, quote } from '../rules/game-error.js';
import type { ParsedIntent } from '../rules/intents.js';
import { parseModelOptions } from '../rules/options.js';
import { createRandom } from '../rules/random.js';
import type { BeginGame, CompleteRules } from '../rules/rules.js';
import { impossibleSave, openSave, readEnvelope, writeSave } from '../rules/saves.js';
import { copyState } from './copy-state.js';
import { newHeader, readHistory } from './header.js';
import { limitMb, Match } from './match.js';
import { createGame } from './model.js';
import { openReplay, playSteps } from './playback.js';
import { ReplayError } from './read-replay.js';
import { waitingFor } from './waiting-for.js';

/** Before a bot's move: time to follow a turn, and less where several seats move at once. */
const BOT_DELAY_MS = { inTurn: 800, atOnce: 250 };
/** The field of a game's own save in which the kit keeps the players. */
const OPTIONS = 'arcade:options';

/**
 * A match with the defaults that a lean game does without: the seats and bots of a game that has
 * `players`, and the saves of one that has no `save`.
 */
export class FullMatch<G extends AnyGame> extends Match<G> {
  static override open<G extends AnyGame>(
    rules: CompleteRules<G>,
    input: unknown,
    history?: unknown,
  ): Match<G> {
    const { [OPTIONS]: options, ...save } = readEnvelope(
      input,
      [rules.name],
      limitMb(rules, history),
    );
    if (!rules.save) {
      return openSave({ open: ({ replay }) => playBack(rules, replay, history) }, save);
    }
    const match = super.open(rules, save, history);
    if (!rules.players || match.givenOptions) return match;
    try {
      const header = newHeader(parseModelOptions(rules.options, options), false);
      return Object.assign(match, header, { day: match.day });
    } catch (error) {
      throw impossibleSave(`its option ${(error as Error).message.slice(0, -1)}`);
    }
  }

  override save() {
    const { name, save, players } = this.rules;
    if (save) {
      return { ...super.save(), ...(players && { [OPTIONS]: structuredClone(this.givenOptions) }) };
    }
    const replay = this.recording();
    if (!replay)
      throw new GameError(
        'save-too-large',
        'The game is too long, or has changed after its end, so its moves cannot be its save.',
      );
    return writeSave(name, {}, { replay });
  }

  override guard(intent: ParsedIntent) {
    const { save, intents } = this.rules;
    if (!save && intents[intent.type]) this.#checkRecordable(intent);
    const before = copyState(this.state);
    // Most rules refuse before they change anything, and keep the very objects that they made.
    return () => void (isEqual(before, this.state) || (this.state = before));
  }

  /** Where the kit says when moves end, or saves only what led to the end, time ends there too. */
  override get clock() {
    const { clock, players, save } = this.rules;
    return clock && (players ?? !save) && this.isOver ? undefined : clock;
  }

  override apply(intent: ParsedIntent, begin: BeginGame) {
    return this.#screen(intent) ?? super.apply(intent, begin);
  }

  override seats() {
    if (this.rules.seats || !this.rules.players) return super.seats();
    return this.players.flatMap(({ bot }, seat) => (bot ? [] : seat));
  }

  override botTurns(): readonly BotTurn[] {
    const { rules, state, players } = this;
    if (rules.bots?.turns || !rules.players) return super.botTurns();
    if (this.isOver || !players.some(({ bot }) => bot)) return [];
    // Between rounds, people read the scores at their own pace.
    if (rules.online.nextRound?.(state) && players.some(({ bot }) => !bot)) return [];
    const waited = waitingFor(this, [...players.keys()]);
    const delayMs = waited.length > 1 ? BOT_DELAY_MS.atOnce : BOT_DELAY_MS.inTurn;
    // The game's own seed would tell a bot the deal.
    const seed = createRandom(`bots ${this.options.seed}`).a;
    return waited.flatMap((seat) => {
      const { name, bot } = players[seat]!;
      return bot ? { seat, name, level: bot, seed, delayMs } : [];
    });
  }

  /** On a copy, since the rules may use up its lists, and the log needs it as it came. */
  protected override applyRules(intent: ParsedIntent, begin: BeginGame) {
    return super.applyRules(copyState(intent), begin);
  }

  /** The save is the log, so an intent that cannot be read back from there would lose the game. */
  #checkRecordable(intent: ParsedIntent) {
    try {
      if (isEqual(this.rules.parseIntent(JSON.parse(JSON.stringify(intent))), intent)) return;
    } catch {
      // The cause is the same.
    }
    throw mistake(`intents.${intent.type}`, 'must accept its own output, as JSON, and leave it so');
  }

  /** Why a seat's move is refused before the rules see it. */
  #screen({ type, seat }: ParsedIntent): Problem<'wrong-phase' | 'bad-intent'> | undefined {
    if (!this.rules.players || !this.rules.moves.includes(type)) return;
    if (this.isOver) return { code: 'wrong-phase', message: 'The game is over.' };
    // Rules that say who has a seat may seat a latecomer.
    if (this.players[seat as number] || this.seats().includes(seat as number)) return;
    return { code: 'bad-intent', message: `Nobody is in seat ${quote(seat)}.` };
  }
}

/** Checks a save that is a recording, by playing it. */
function playBack<G extends AnyGame>(rules: CompleteRules<G>, saved: unknown, history: unknown) {
  try {
    const opened = openReplay(saved, [createGame(rules, FullMatch)]);
    // Unlike a replay, a save may be of a title screen.
    const played = playSteps(opened, (model, ms) => void (ms && model.advance(ms)));
    const match = played.match() as unknown as Match<G>;
    const { day } = readHistory(history, rules).header;
    return Object.assign(match, { freshSeed: opened.replay.freshSeed, day });
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    const code = error.code === 'replay-too-new' ? 'save-too-new' : 'save-impossible';
    throw new GameError(code, `The save's recording cannot be played. ${error.message}`);
  }
}
