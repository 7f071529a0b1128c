import { html, nothing } from 'lit';
import type { Status } from '../../channels/protocol.js';
import { button } from './button.js';
import { isNewBest } from './new-best.js';
import type { CommonStrings } from './strings.js';

/** A figure on an end screen, such as the best score. */
export interface Fact {
  readonly label: string;
  readonly value: string;
  /** Its part. */
  readonly name?: string;
}

/** What a game says of its end. All that it leaves out comes from the result and the status. */
export interface EndScreen {
  /** The game's name, for a daily game's line to share. */
  readonly title: string;
  /** The result, such as "Red wins". By default, "Game over". */
  readonly headline?: string;
  /** A line beneath the score. */
  readonly detail?: string;
  /** By default, the result's. Null shows no score, and no best. */
  readonly score?: number | null;
  /** Celebrates, as a record does. */
  readonly won?: boolean;
  /** Comes first, and largest. By default, "New best!" for a score above the best before it. */
  readonly record?: string | false;
  /** A lesser achievement, shown if there is no record. */
  readonly verdict?: string | false;
  /** By default, the best score. The streak and the rank follow them. */
  readonly facts?: readonly Fact[];
  /** More of the game's own, such as a table. It scrolls if it must. */
  readonly content?: unknown;
  /** By default, Play again, unless a room or a host page runs the match. */
  readonly action?: {
    readonly label: string;
    readonly press: (event: Event) => unknown;
    /** Its part, beside `button`. */
    readonly name?: string;
  } | null;
  /** Lesser controls, beside the main action. */
  readonly otherActions?: unknown;
  /** A class for the game's own styles. */
  readonly name?: string;
}

/** What the view knows, beside what its game says. */
interface Setting {
  readonly status: Status | null;
  readonly text: Required<CommonStrings>;
  readonly number: (value: number) => string;
  readonly rank?: number | null;
  readonly offer: unknown;
  readonly sharing: unknown;
}

const CONFETTI = Array.from({ length: 12 }, () => html`<i></i>`);

function factsOf({ score, facts }: EndScreen, { status, text, number, rank }: Setting) {
  const fact = (name: string, label: string, value: number | null | undefined): Fact[] =>
    value ? [{ name, label, value: number(value) }] : [];
  // One day is no streak yet.
  const { streak = 0 } = status?.daily ?? {};
  return [
    ...(facts ?? (score == null ? [] : fact('best', text.endingBest, status?.best))),
    ...fact('streak', text.endingStreak, streak > 1 ? streak : null),
    ...fact('rank', text.endingRank, rank),
  ];
}

function renderResult(screen: EndScreen, { text, number }: Setting) {
  const { headline, detail, score, record, verdict } = screen;
  const figure = (value: number) =>
    html`<p>
      <span class="unseen-text">${text.endingScore}</span>
      <b class="ending-score" part="final-score">${number(value)}</b>
    </p>`;
  return html`<div id="ending-result">
    ${record ? html`<h2 class="ending-record" part="verdict">${record}</h2>` : nothing}
    <h2 class="ending-headline" part="headline">${headline}</h2>
    ${score == null ? nothing : figure(score)}
    ${detail ? html`<p class="ending-detail" part="detail">${detail}</p>` : nothing}
    ${verdict && !record ? html`<p class="ending-verdict" part="verdict">${verdict}</p>` : nothing}
  </div>`;
}

const renderFacts = (facts: readonly Fact[]) =>
  facts.length
    ? html`<div class="ending-facts" part="scores">
        ${facts.map(
          ({ name, label, value }) =>
            html`<p part=${name ?? nothing}>${label} <b>${value}</b></p> `,
        )}
      </div>`
    : nothing;

/** The end of any game, over the game itself. */
export function endScreen(given: EndScreen, setting: Setting) {
  const { status, text } = setting;
  const {
    headline = text.endingHeadline,
    record = isNewBest(given.score, status) && text.endingRecord,
    action,
  } = given;
  const screen = { ...given, headline, record };
  const main = action && button(action.label, action.press, { primary: true, name: action.name });
  return html`<div class="ending ${screen.name}" part="backdrop">
    <div
      class="ending-card"
      part="dialog"
      role="dialog"
      aria-label=${headline}
      aria-describedby="ending-result"
    >
      <div class="ending-summary">
        ${renderResult(screen, setting)} ${renderFacts(factsOf(screen, setting))}
        <div class="ending-content">${screen.content}</div>
      </div>
      <div class="ending-next">
        ${setting.offer}
        <div class="ending-actions">${main} ${screen.otherActions}</div>
        ${setting.sharing}
      </div>
    </div>
    ${record || screen.won ? html`<div class="ending-confetti">${CONFETTI}</div>` : nothing}
  </div>`;
}
