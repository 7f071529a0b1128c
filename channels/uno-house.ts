// The house rules as plain data, for the model and for the forms that set them.
import { UNO_LIMITS, type UnoHouse, type UnoRules } from './uno.js';

export type HouseOption = keyof UnoHouse;

/** A rule set, and the house rules that override it. */
export type UnoMix = { readonly rules: UnoRules } & Partial<UnoHouse>;

const CLASSIC: UnoHouse = {
  handSize: 7,
  forcedPlay: false,
  drawUntilPlayable: false,
  chains: 'off',
  stacking: 'off',
  deflect: false,
  wildDraw4: 'challenge',
  sevenZero: false,
  jumpIn: false,
  unoPenalty: 2,
  numberFinish: false,
  mercy: 0,
  teams: false,
};

/** Their order is part of stored keys, so a new one goes last. */
export const HOUSE_OPTIONS = /* @__PURE__ */ Object.keys(CLASSIC) as readonly HouseOption[];

/** The values of the options that take a word, Classic's first. */
export const HOUSE_CHOICES = {
  chains: ['off', 'numbers', 'any'],
  stacking: ['off', 'draw2', 'same', 'up', 'any', 'turns'],
  wildDraw4: ['challenge', 'free', 'strict'],
} as const satisfies { [Option in HouseOption]?: readonly UnoHouse[Option][] };

/** How each rule set differs from Classic. */
export const RULE_SETS: Readonly<Record<UnoRules, Partial<UnoHouse>>> = {
  classic: {},
  'house-1': { forcedPlay: true, drawUntilPlayable: true },
  'house-2': { forcedPlay: true, drawUntilPlayable: true, chains: 'any', wildDraw4: 'free' },
  'house-3': { stacking: 'turns' },
};

/** The mixes that New game offers by name, each as options for a match. */
export const UNO_MIXES = {
  classic: { rules: 'classic' },
  'house-1': { rules: 'house-1' },
  'house-2': { rules: 'house-2' },
  'house-3': { rules: 'house-3' },
  party: { rules: 'classic', stacking: 'up', sevenZero: true, jumpIn: true },
  ruthless: {
    rules: 'classic',
    forcedPlay: true,
    drawUntilPlayable: true,
    stacking: 'any',
    sevenZero: true,
    mercy: 25,
  },
} as const satisfies Record<string, UnoMix>;

export type MixName = keyof typeof UNO_MIXES;

/** The house rules that these options name, in the order of `HOUSE_OPTIONS`. */
export const namedHouse = (options: Partial<UnoHouse>): Partial<UnoHouse> =>
  Object.fromEntries(
    HOUSE_OPTIONS.filter((name) => options[name] != null).map((name) => [name, options[name]]),
  );

/** The value in force of every house rule. */
export const houseOf = (mix: UnoMix): UnoHouse => ({
  ...CLASSIC,
  ...RULE_SETS[mix.rules],
  ...namedHouse(mix),
});

/** The options in which `house` differs from a mix. */
export function differences(house: UnoHouse, mix: UnoMix): HouseOption[] {
  const other = houseOf(mix);
  return HOUSE_OPTIONS.filter((name) => house[name] !== other[name]);
}

/** The named mix with just these house rules, if there is one. */
export const mixNameOf = (house: UnoHouse) =>
  (Object.keys(UNO_MIXES) as MixName[]).find((name) => !differences(house, UNO_MIXES[name]).length);

export const maxHandSize = (players: number) =>
  Math.min(UNO_LIMITS.maxHandSize, Math.floor(UNO_LIMITS.dealtCards / players));

export const allowsTeams = (players: number) => players >= 4 && players % 2 === 0;

/** Whether a Wild Draw Four can be challenged. In a chain it acts at once. */
export const allowsChallenge = ({ wildDraw4, chains }: UnoHouse) =>
  wildDraw4 === 'challenge' && chains !== 'any';

/** Two options that do not go together, as `option/other`. */
export type HouseConflict =
  'chains/stacking' | 'deflect/stacking' | 'teams/mercy' | 'teams/players' | 'handSize/players';

/** Why a mix is refused for this many players; empty if it is not. */
export function findConflicts(house: UnoHouse, players: number): HouseConflict[] {
  const { chains, stacking, deflect, teams, mercy, handSize } = house;
  const holds: Record<HouseConflict, boolean> = {
    'chains/stacking': chains === 'any' && stacking !== 'off',
    'deflect/stacking': deflect && (stacking === 'off' || stacking === 'turns'),
    'teams/mercy': teams && mercy > 0,
    'teams/players': teams && !allowsTeams(players),
    'handSize/players': handSize > maxHandSize(players),
  };
  return (Object.keys(holds) as HouseConflict[]).filter((conflict) => holds[conflict]);
}
