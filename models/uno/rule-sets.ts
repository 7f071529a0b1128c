import type { UnoRules } from '../../channels/uno.js';

/** How a rule set differs from Classic. */
export interface Switches {
  /** A turn ends with a card played: draw until you can. */
  readonly mustPlay: boolean;
  /** The turn goes on after a play. */
  readonly chains: boolean;
  /** Draw Two, Wild Draw Four and Skip can be sent on, and cost turns. */
  readonly stacks: boolean;
}

export const RULE_SETS: Record<UnoRules, Switches> = {
  classic: { mustPlay: false, chains: false, stacks: false },
  'house-1': { mustPlay: true, chains: false, stacks: false },
  'house-2': { mustPlay: true, chains: true, stacks: false },
  'house-3': { mustPlay: false, chains: false, stacks: true },
};
