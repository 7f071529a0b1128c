import { css, html, nothing } from 'lit';
import { dayOfSeed } from '../../../channels/daily.js';
import { button } from '../../../kit/elements/button.js';
import { dialog } from '../../../kit/elements/dialog.js';
import type { Timeline } from '../playback/timeline.js';
import type { ReplayStrings } from '../strings.js';

interface LinkCard {
  readonly timeline: Timeline;
  /** The name that the link was shared under. Anyone can write any. */
  readonly sharer: string;
  readonly watch: () => void;
  /** Starts a race against the run, in a game that has races. */
  readonly race?: () => void;
  /** Starts the page's own game. */
  readonly play?: () => void;
  readonly close?: () => void;
}

interface Outcome {
  readonly score?: number;
  readonly winner?: number | null;
  readonly winners?: readonly number[];
}

/** Keeps a name in another script from turning the words round it. */
const isolate = (name: string) => `\u2068${name}\u2069`;

/** Null in a game for one. */
function winnersOf({ result, hands, replay }: Timeline, text: Required<ReplayStrings>) {
  const { winner, winners } = result as Outcome;
  if (winner === undefined && !winners) return null;
  const { players } = replay.options as { players?: readonly { name?: unknown }[] };
  return (winners ?? (winner == null ? [] : [winner])).map((seat) => {
    const name = hands.find((hand) => hand.seat === seat)?.name ?? players?.[seat]?.name;
    return typeof name === 'string' ? isolate(name) : text.player(`${seat + 1}`);
  });
}

function dayOf({ replay }: Timeline, text: Required<ReplayStrings>) {
  const date = new Date(dayOfSeed(replay.options.seed) ?? NaN);
  if (Number.isNaN(+date)) return nothing;
  const words = date.toLocaleDateString(text.locale, { dateStyle: 'medium', timeZone: 'UTC' });
  return html`<p class="day">${text.dailyOf(words)}</p>`;
}

/** What a shared link opens on: whose run it is, and what there is to beat. */
export function linkCard(card: LinkCard, text: Required<ReplayStrings>) {
  const { timeline, sharer, watch, race, play, close } = card;
  const { score } = timeline.result as Outcome;
  const winners = winnersOf(timeline, text);
  const [named, nameless] = winners
    ? [text.matchOf, text.sharedMatch]
    : [text.runOf, text.sharedRun];
  const label = !winners
    ? text.toBeat
    : winners.length
      ? text.wonBy(new Intl.ListFormat(text.locale).format(winners))
      : text.noWinner;
  const beat = race ?? (winners ? undefined : play);
  const figure = html`<b part="final-score">${score?.toLocaleString(text.locale)}</b>`;
  return html`<div class="link-card" part="link-card" lang=${text.locale} translate="no">
    ${dialog({
      title: sharer ? named(isolate(sharer)) : nameless,
      content: html`${dayOf(timeline, text)}
        <p class="to-beat">${label} ${winners && !score ? nothing : figure}</p>`,
      actions: [
        beat ? button(race ? text.race : text.tryToBeat, beat, { primary: true }) : nothing,
        button(text.watch, watch, { primary: !beat }),
        close ? button(text.close, close) : nothing,
      ],
    })}
  </div>`;
}

export const linkCardStyles = css`
  .link-card {
    all: initial;
    position: absolute;
    inset: 0;
    z-index: 1;
    container-type: size;
    overflow: clip;
    border-radius: var(--_radius);
    color-scheme: inherit;
    visibility: inherit;
    font: 16px/1.35 var(--arcade-font, var(--_face), sans-serif);
  }

  .link-card .dialog {
    width: 24em;
    max-width: 100%;
    gap: min(3cqh, 0.75em);
    padding: min(5cqmin, 1.4em);
    font-size: clamp(14px, 3cqmin, 30px);
  }

  .link-card h2 {
    font-size: 1.7em;
  }

  .day,
  .to-beat {
    color: var(--_muted);
    overflow-wrap: anywhere;
  }

  .to-beat b {
    display: block;
    color: var(--_text);
    font-size: clamp(28px, 14cqmin, 4em);
    font-weight: 900;
    line-height: 1.1;
  }

  .link-card .button {
    flex: auto;
  }

  .link-card .primary {
    flex-basis: 100%;
    font-size: 1.15em;
  }
`;
