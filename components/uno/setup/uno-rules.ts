import { css, html, type PropertyValues } from 'lit';
import { DEFAULT_SETUP } from '../../../channels/uno-common.js';
import { allowsTeams, houseOf, mixNameOf } from '../../../channels/uno-house.js';
import { cardStyles } from '../../../kit/cards.js';
import { LazyPart, RulesForm, themeStyles } from '../../../kit/elements.js';
import { unoCardStyles } from '../cards/card.styles.js';
import { teamName } from '../common/names.js';
import { unoStrings, type UnoStrings } from '../strings.js';
import type * as Forms from './forms.js';
import { MixDraft, type MixOptions } from './mix-draft.js';

const unoRulesStyles = css`
  :host {
    max-height: none;
    color: var(--_text);
  }

  summary {
    padding-block: 12px;
    font-weight: 700;
    cursor: pointer;
  }
`;

/**
 * @tagname uno-rules
 * @summary The form for Uno's rules, without the players: for a lobby, or a set-up screen of your own.
 *
 * @event {Event} change - The rules were edited, and `options` holds a mix that a model takes.
 *
 * @csspart button - The Customise button.
 *
 * @cssproperty --arcade-surface - The background of fields.
 * @cssproperty --arcade-text - Text.
 * @cssproperty --arcade-accent - The border of the chosen mix.
 * @cssproperty --arcade-focus - The focus ring.
 */
export class UnoRulesElement extends RulesForm<Partial<MixOptions>, UnoStrings> {
  static override styles = [themeStyles, cardStyles, unoCardStyles, unoRulesStyles];

  #draft = new MixDraft(DEFAULT_SETUP);
  readonly #forms = new LazyPart(this, async () => {
    const forms = await import('./forms.js');
    this.addStyles(forms.styles);
    return forms;
  });

  constructor() {
    super(unoStrings);
  }

  /** 2 if the rules have teams, and otherwise 0. A seat is in team `seat % teams`. */
  get teams() {
    return houseOf(this.#given).teams ? 2 : 0;
  }

  override get problem() {
    return this.teams && !allowsTeams(Number(this.seats)) ? this.text.teamsNeed : '';
  }

  override teamName(team: number) {
    return teamName(this.text, team);
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (changed.has('options') && !this.#isInStep) {
      const { isOpen } = this.#draft;
      this.#draft = Object.assign(new MixDraft(this.#given), { isOpen });
    }
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    // More players can mean smaller hands.
    if (changed.has('seats') && !this.readonly) this.#commit();
  }

  protected override async getUpdateComplete() {
    await super.getUpdateComplete();
    await this.#forms.settled;
    return super.getUpdateComplete();
  }

  protected override render() {
    return this.#forms.render((forms) =>
      this.readonly ? this.#renderSummary(forms) : this.#renderForm(forms),
    );
  }

  #renderForm({ renderCustomise, renderMixes, renderNumbers }: typeof Forms) {
    const changed = (isFinal: boolean) => {
      this.requestUpdate();
      if (isFinal) this.#commit();
    };
    const form = { text: this.text, draft: this.#draft, company: this.#company, changed };
    return html`<div class="form" lang=${this.text.locale}>
      ${renderMixes(form)}
      <div class="column">${renderNumbers(form)}</div>
      ${renderCustomise(form)}
    </div>`;
  }

  #renderSummary({ renderRulebook, summarise }: typeof Forms) {
    const { text } = this;
    const mix = { ...this.#given, ...houseOf(this.#given) };
    return html`<div class="rules" lang=${text.locale}>
      <p class="mix-name">${text[mixNameOf(mix) ?? 'custom']} · ${text.firstTo(mix.target)}</p>
      <p>${summarise(text, mix)}</p>
      <details>
        <summary>${text.rules}</summary>
        <div class="rules">${renderRulebook(text, mix)}</div>
      </details>
    </div>`;
  }

  get #given(): MixOptions {
    const { rules, swapCards, target } = DEFAULT_SETUP;
    return { rules, swapCards, target, ...this.options };
  }

  get #company() {
    return { players: Math.min(Math.max(Number(this.seats) || 2, 2), 10), isComplete: false };
  }

  /** Whether the form says what `options` does, however that spells it. */
  get #isInStep() {
    const meaning = (mix: MixOptions | null) =>
      JSON.stringify(mix && [houseOf(mix), mix.swapCards, mix.target]);
    return meaning(this.#draft.read(this.#company)) === meaning(this.#given);
  }

  #commit() {
    const options = this.#draft.read(this.#company);
    if (options && !this.#isInStep) this.edited(options);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'uno-rules': UnoRulesElement;
  }
}
