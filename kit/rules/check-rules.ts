import * as v from 'valibot';
import type { GameName, Problem } from '../../channels/protocol.js';
import { UNWATCHED } from '../match/move-log.js';
import { quote } from './game-error.js';
import type { AnyRules } from './rules.js';
import { parseOr, wholeNumber } from './schemas.js';

const NAME = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;

function rulesSchema() {
  const rule = v.custom((value) => typeof value === 'function', 'a function');
  const listOfNames = v.optional(v.array(v.string()));
  const migrations = v.optional(v.array(rule));
  const flag = v.optional(v.boolean());
  const isSchema = (value: unknown) => (value as { kind?: unknown } | null)?.kind === 'schema';
  const fields = v.pipe(
    v.custom(
      (value) => !isSchema(value),
      'a schema for each field, with no v.object() around them',
    ),
    v.record(v.string(), v.custom(isSchema, 'a Valibot schema'), 'an object'),
  );
  /** An object with these functions, of which those after the bar may be left out. */
  function section(functions: string, others?: v.ObjectEntries) {
    const [needed, optional] = functions.split('|').map((names) => names.match(/\w+/g) ?? []);
    return v.strictObject({
      ...Object.fromEntries(needed!.map((name) => [name, rule])),
      ...Object.fromEntries(optional?.map((name) => [name, v.optional(rule)]) ?? []),
      ...others,
    });
  }
  const seats = wholeNumber(1);
  const turnRules = 'waitingFor midTurn nextRound grace followUp';

  return section('setup apply view result | legal redeal evaluate seats scoreKey score unwatched', {
    name: v.custom(
      (name) => typeof name === 'string' && NAME.test(name),
      'lower-case words joined by hyphens',
    ),
    players: v.optional(v.strictObject({ min: seats, max: seats })),
    options: v.optional(fields),
    intents: v.record(v.string(), fields, 'an object'),
    moves: listOfNames,
    save: v.optional(section('open | write', { migrations })),
    clock: v.optional(section('advance wakeInMs')),
    bots: v.optional(section('create | turns')),
    replay: v.optional(section('| opening isOnTitle omits isSecret', { migrations, race: flag })),
    online: v.optional(
      section(`| ${turnRules} seating teams sharedView standIn join wrap`, {
        predict: flag,
        secretTurns: flag,
        smooth: listOfNames,
        minSeats: v.optional(seats),
        maxSeats: v.optional(seats),
        hostOptions: listOfNames,
        turnSeconds: v.optional(wholeNumber(5, 600)),
      }),
    ),
    storage: v.optional(
      section('isUnfinished | takeUp describe describeGame takesAny progress', {
        preferences: v.optional(section('key write open')),
      }),
    ),
  });
}

let schema: ReturnType<typeof rulesSchema> | undefined;

export const mistake = (member: string, complaint: string) =>
  new TypeError(`In a game's rules, ${quote(member)} ${complaint}.`);

/** Throws an error that names the member at fault: at once, or when a rule gives a wrong answer. */
export function checkRules(given: unknown): AnyRules<GameName> {
  parseOr((schema ??= rulesSchema()), given, ({ path, takes, value, field }) => {
    const member = path.join('.') || 'the rules';
    if (field) return mistake(member, field === 'missing' ? 'is needed' : 'is no member');
    return mistake(member, `takes ${takes}, not ${quote(value)}`);
  });
  const rules = given as AnyRules<GameName>;
  const { players, options = {}, intents, moves, save, clock, online, storage } = rules;
  const { minSeats = players?.min ?? 0, maxSeats = players?.max ?? Infinity } = online ?? {};
  if (players && players.min > players.max) throw mistake('players.max', 'is less than "min"');
  if (minSeats > maxSeats) throw mistake('online.maxSeats', 'is less than "minSeats"');
  for (const type of [UNWATCHED.type, 'save', 'load']) {
    if (intents[type]) throw mistake(`intents.${type}`, "is the kit's own");
  }
  if (options.daily) throw mistake('options.daily', "is the kit's own");
  for (const type of moves ?? []) {
    if (!('seat' in (intents[type] ?? {}))) {
      throw mistake('moves', `has ${quote(type)}, which is no intent with a "seat"`);
    }
  }
  for (const name of online?.hostOptions ?? []) {
    if (!(name in options)) {
      throw mistake('online.hostOptions', `has ${quote(name)}, which is no option`);
    }
  }
  if (storage?.preferences && !save) throw mistake('storage.preferences', 'needs "save"');
  return {
    ...rules,
    ...checked(rules, 'setup', 'the state', isPlain),
    ...checked(rules, 'view', 'an object', isPlain),
    ...checked(rules, 'legal', 'a list', Array.isArray),
    ...checked(rules, 'apply', 'nothing or a refusal, and change the state in place', isVerdict),
    ...checked(rules, 'result', 'null, or an object whose "score" is a number', isResult),
    ...(clock && {
      clock: {
        ...clock,
        advance: clock.advance.bind(clock),
        ...checked(clock, 'clock.wakeInMs', 'milliseconds, or null', isWait),
      },
    }),
  };
}

const isPlain = (value: unknown) => Object(value) === value && !(value instanceof Promise);

/** A state, as a reducer would give, must not pass for a refusal; nor a complaint for a yes. */
const isVerdict = (answer: unknown, state: unknown) =>
  Object(answer) === answer
    ? answer !== state && typeof (answer as Problem).code === 'string'
    : typeof answer !== 'string';

const isResult = (end: unknown) =>
  !end || (isPlain(end) && typeof ((end as { score?: unknown }).score ?? 0) === 'number');

const isWait = (ms: unknown) => ms === null || (typeof ms === 'number' && !Number.isNaN(ms));

/** One of the owner's functions, which now throws if its answer does not fit. */
function checked(
  owner: object,
  path: string,
  expected: string,
  fits: (answer: unknown, state: unknown) => boolean,
) {
  const member = path.split('.').at(-1)!;
  const rule = (owner as Record<string, (...inputs: unknown[]) => unknown>)[member]?.bind(owner);
  const check = (...inputs: unknown[]) => {
    const answer = rule!(...inputs);
    if (fits(answer, inputs[0])) return answer;
    throw mistake(path, `must give ${expected}; it gave ${quote(answer)}`);
  };
  return rule && { [member]: check };
}
