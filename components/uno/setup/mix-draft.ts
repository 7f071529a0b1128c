import {
  allowsTeams,
  differences,
  houseOf,
  maxHandSize,
  UNO_MIXES,
  type HouseOption,
  type MixName,
} from '../../../channels/uno-house.js';
import type { UnoHouse, UnoRules, UnoSetup } from '../../../channels/uno.js';

/** A set-up without its players. */
export type MixOptions = Omit<UnoSetup, 'players'>;

/** Who will play. While people are still arriving, their number does not rule teams out. */
export interface Company {
  readonly players: number;
  readonly isComplete: boolean;
}

export const canDeflect = ({ stacking }: UnoHouse) => stacking !== 'off' && stacking !== 'turns';

export const canHaveTeams = ({ players, isComplete }: Company) =>
  !isComplete || allowsTeams(players);

/** The option that has to go off, now that `chosen` has been set. */
function rivalOf(chosen: HouseOption, { chains, stacking, teams, mercy }: UnoHouse) {
  if (chains === 'any' && stacking !== 'off') return chosen === 'chains' ? 'stacking' : 'chains';
  if (teams && mercy) return chosen === 'teams' ? 'mercy' : 'teams';
  return undefined;
}

/** The rules as a form holds them. Whatever is chosen, what it gives is a mix that a model takes. */
export class MixDraft {
  swapCards: number;
  /** As it was typed. */
  target: string;
  /** Whether every switch is showing. */
  isOpen = false;
  /** What the last choice turned off. */
  displaced?: { readonly by: HouseOption; readonly option: HouseOption };

  #rules: UnoRules;
  /** Kept whole, so that teams come back when a fifth player is followed by a sixth. */
  #wanted: UnoHouse;

  constructor(options: MixOptions) {
    this.#rules = options.rules;
    this.#wanted = houseOf(options);
    this.swapCards = options.swapCards;
    this.target = `${options.target}`;
  }

  get wanted() {
    return this.#wanted;
  }

  get hasTarget() {
    return /^\s*\d{1,15}\s*$/.test(this.target.normalize('NFKC'));
  }

  chooseMix(name: MixName) {
    this.#rules = UNO_MIXES[name].rules;
    this.#wanted = houseOf(UNO_MIXES[name]);
    this.displaced = undefined;
  }

  /** Of two options that do not go together, the one chosen last stays. */
  set(option: HouseOption, value: UnoHouse[HouseOption]) {
    const house = { ...this.#wanted, [option]: value };
    const rival = rivalOf(option, house);
    this.#wanted = rival ? { ...house, [rival]: houseOf(UNO_MIXES.classic)[rival] } : house;
    this.displaced = rival && { by: option, option: rival };
  }

  /** What is wanted, as far as the other options and the number of players allow it. */
  house(company: Company): UnoHouse {
    const wanted = this.#wanted;
    return {
      ...wanted,
      handSize: Math.min(wanted.handSize, maxHandSize(company.players)),
      deflect: wanted.deflect && canDeflect(wanted),
      teams: wanted.teams && canHaveTeams(company),
    };
  }

  /** Names only the house rules that differ from the rule set. Null while the target is no number. */
  read(company: Company): MixOptions | null {
    if (!this.hasTarget) return null;
    const house = this.house(company);
    const rules = this.#rules;
    return {
      rules,
      swapCards: this.swapCards,
      target: Number(this.target.normalize('NFKC')),
      ...Object.fromEntries(differences(house, { rules }).map((name) => [name, house[name]])),
    };
  }
}
