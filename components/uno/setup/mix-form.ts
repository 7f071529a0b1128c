import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { differences, mixNameOf, UNO_MIXES, type MixName } from '../../../channels/uno-house.js';
import { UNO_LIMITS, type UnoHouse } from '../../../channels/uno.js';
import type { UnoText } from '../strings.js';
import { field, range, select } from './fields.js';
import { describeOption, renderHouseSwitches, type MixForm } from './house-switches.js';

/** A named mix's own line, or else how the mix differs from Classic. */
export function summarise(text: UnoText, house: UnoHouse) {
  const name = mixNameOf(house);
  if (name) return text[`${name}-summary`];
  return differences(house, UNO_MIXES.classic)
    .map((option) => describeOption(text, option, house[option]))
    .join(' · ');
}

const renderChoice = (
  text: UnoText,
  name: MixName | 'custom',
  summary: string,
  isChosen: boolean,
  choose?: () => void,
) =>
  html`<label class="mix">
    <input type="radio" name="mix" value=${name} .checked=${live(isChosen)} @change=${choose} />
    <span><b>${text[name]}</b> <small>${summary}</small></span>
  </label>`;

/** What the number of players has taken away from the mix. */
function cutsOf({ text, draft, company }: MixForm) {
  const { teams, handSize } = draft.house(company);
  return [
    teams === draft.wanted.teams ? '' : text.teamsNeed,
    handSize === draft.wanted.handSize ? '' : text.handSizeCut(handSize),
  ]
    .join(' ')
    .trim();
}

/** The named mixes, and the form's own if it is none of them. */
export function renderMixes(form: MixForm) {
  const { text, draft, company } = form;
  const house = draft.house(company);
  const chosen = mixNameOf(house);
  return html`<fieldset class="mixes">
    <legend>${text.rules}</legend>
    ${(Object.keys(UNO_MIXES) as MixName[]).map((name) =>
      renderChoice(text, name, text[`${name}-summary`], name === chosen, () => {
        draft.chooseMix(name);
        form.changed(true);
      }),
    )}
    ${chosen ? nothing : renderChoice(text, 'custom', summarise(text, house), true)}
    <small class="complaint" aria-live="polite">${cutsOf(form)}</small>
  </fieldset>`;
}

function renderTarget({ text, draft, changed }: MixForm) {
  const { hasTarget } = draft;
  const edit = (isFinal: boolean) => (event: Event) => {
    draft.target = (event.target as HTMLInputElement).value;
    changed(isFinal);
  };
  const input = html`<input
    id="target"
    inputmode="numeric"
    autocomplete="off"
    aria-describedby="target-note"
    aria-invalid=${!hasTarget}
    .value=${live(draft.target)}
    @input=${edit(false)}
    @change=${edit(true)}
  />`;
  const note = hasTarget ? text.targetHint : text.targetInvalid;
  return field('target', text.target, input, note, !hasTarget);
}

function renderSwapCards({ text, draft, changed }: MixForm) {
  const choose = (count: number) => {
    draft.swapCards = count;
    changed(true);
  };
  const values = range(0, UNO_LIMITS.swapCards);
  const list = select({ id: 'swap', values, value: draft.swapCards, choose });
  return field('swap', text.swapCards, list, text.swapCardsHint);
}

export const renderNumbers = (form: MixForm) => [renderTarget(form), renderSwapCards(form)];

export function renderCustomise(form: MixForm) {
  const { text, draft } = form;
  const toggle = ({ target }: Event) => {
    draft.isOpen = !draft.isOpen;
    form.changed(false);
    // The switches open below the fold of a small screen. They are drawn by the next frame.
    const box = (target as Element).parentElement!;
    if (draft.isOpen) requestAnimationFrame(() => box.scrollIntoView({ block: 'nearest' }));
  };
  return html`<div class="customise">
    <button
      type="button"
      class="button"
      part="button"
      aria-expanded=${draft.isOpen}
      @click=${toggle}
    >
      ${text.customise}
    </button>
    ${draft.isOpen ? html`<div class="switches">${renderHouseSwitches(form)}</div>` : nothing}
  </div>`;
}
