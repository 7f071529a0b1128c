import * as v from 'valibot';
import { DEBRIS_LIMITS as LIMITS } from '../../channels/debris-shapes.js';
import { numberBetween, playersSchema, wholeNumber } from '../../kit/rules.js';
import { LIVES, MAX_LEVELS } from './tuning.js';
import { difficultyOf, isEndless, nextAspect, teamOf, type Settings, type World } from './world.js';

/** These have no default, since the player chooses what a page leaves out. */
export const CHOICE = {
  difficulty: v.optional(v.picklist(LIMITS.difficulties)),
  endless: v.optional(v.boolean()),
};

export const team = playersSchema(LIMITS.players);

export const OPTIONS = {
  levels: v.optional(wholeNumber(LIMITS.levels.min, LIMITS.levels.max), MAX_LEVELS),
  attract: v.optional(v.boolean(), false),
  ...CHOICE,
  lives: v.optional(wholeNumber(LIMITS.lives.min, LIMITS.lives.max)),
  fit: v.optional(v.boolean()),
  aspect: v.optional(numberBetween(LIMITS.aspect.min, LIMITS.aspect.max)),
  players: v.optional(team),
};

/** The options that make the next run with no choice and no view. */
export function optionsOfRun(world: World) {
  const { seed, levels, lives = LIVES } = world.settings;
  const aspect = nextAspect(world);
  const players = teamOf(world);
  return {
    seed,
    levels,
    lives,
    difficulty: difficultyOf(world),
    endless: isEndless(world),
    ...(aspect && { aspect }),
    ...(players && { players }),
  };
}

/** Names all that changes how high a score can be. The shape of the field does not. */
export function scoreKey(world: World) {
  const { levels, lives, difficulty, endless, players } = optionsOfRun(world);
  const parts = [endless ? 'endless' : `levels-${levels}`];
  if (difficulty !== 'normal') parts.push(difficulty);
  if (lives !== LIVES) parts.push(`lives-${lives}`);
  if (players)
    parts.push(
      `team-${players.length}`,
      ...players.flatMap(({ bot }) => (bot ? `${bot}-pilot` : [])).sort(),
    );
  return parts.join('-');
}

/** Names the options of a stored run. `fit: false` has no name of its own. */
export const describe = (settings: Settings) =>
  JSON.stringify({ ...settings, fit: settings.fit || undefined });
