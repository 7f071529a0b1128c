import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  HOUSE_CHOICES,
  HOUSE_OPTIONS,
  maxHandSize,
  type HouseOption,
} from '../../../channels/uno-house.js';
import { UNO_LIMITS, type UnoHouse } from '../../../channels/uno.js';
import type { UnoText } from '../strings.js';
import { field, range, select } from './fields.js';
import { canDeflect, canHaveTeams, type Company, type MixDraft } from './mix-draft.js';

type Value = UnoHouse[HouseOption];

export interface MixForm {
  readonly text: UnoText;
  readonly draft: MixDraft;
  readonly company: Company;
  /** Called after each edit. `isFinal` is false while a number is being typed. */
  readonly changed: (isFinal: boolean) => void;
}

/** The values of an option that is more than on or off. */
function valuesOf(option: HouseOption, { players }: Company) {
  const { minHandSize, unoPenalty, minMercy, maxMercy } = UNO_LIMITS;
  const values: Partial<Record<HouseOption, readonly Value[]>> = {
    ...HOUSE_CHOICES,
    handSize: range(minHandSize, maxHandSize(players)),
    unoPenalty: range(0, unoPenalty),
    mercy: [0, ...range(minMercy, maxMercy)],
  };
  return values[option];
}

function valueName(text: UnoText, option: HouseOption, value: Value) {
  if (!value || value === 'off') return text.off;
  return typeof value === 'string' ? text[`${option}-${value}` as 'chains-any'] : `${value}`;
}

/** An option with its value, for a summary: "Jump-in", "Mercy: 25". */
export function describeOption(text: UnoText, option: HouseOption, value: Value) {
  const label = text[`${option}Label`];
  return value === true ? label : `${label}: ${valueName(text, option, value)}`;
}

/** Why an option cannot be turned on now, if it cannot. */
function lockOf({ text, draft, company }: MixForm, option: HouseOption) {
  if (option === 'deflect' && !canDeflect(draft.wanted)) return text.deflectNeeds;
  return option === 'teams' && !canHaveTeams(company) ? text.teamsNeed : '';
}

function renderSwitch(form: MixForm, option: HouseOption) {
  const { text, draft, company } = form;
  const { displaced } = draft;
  const value = draft.house(company)[option];
  const values = valuesOf(option, company);
  const lock = lockOf(form, option);
  const choose = (value: Value) => {
    draft.set(option, value);
    form.changed(true);
  };
  const control = values
    ? select({ id: option, values, value, nameOf: (each) => valueName(text, option, each), choose })
    : html`<input
        id=${option}
        type="checkbox"
        aria-describedby="${option}-note"
        .checked=${live(!!value)}
        ?disabled=${!!lock}
        @change=${({ target }: Event) => choose((target as HTMLInputElement).checked)}
      />`;
  const turnedOff = displaced?.by === option && text.turnedOff(text[`${displaced.option}Label`]);
  const note = turnedOff || `${text[`${option}Hint`]} ${lock}`;
  return field(option, text[`${option}Label`], control, note, !!turnedOff);
}

/** Customise: every house rule, each explained in a line. */
export const renderHouseSwitches = (form: MixForm) =>
  HOUSE_OPTIONS.map((option) => renderSwitch(form, option));
