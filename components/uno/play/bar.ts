import { html, nothing } from 'lit';
import { mixNameOf } from '../../../channels/uno-house.js';
import { iconButton } from '../../../kit/elements.js';
import type { Context } from '../common/context.js';
import { narrate } from '../narration/events.js';

/** Enough to hold the longest run of draws, which is told as one. */
const SEARCHED_EVENTS = 112;

interface Bar {
  readonly inert: boolean;
  readonly muteButton: unknown;
  readonly open: (page: 'log' | 'menu') => void;
}

/** The strip along the top. It stays in reach in front of the curtain and the results. */
export function renderBar(context: Context, { inert, muteButton, open }: Bar) {
  const { state, status, text } = context;
  const opener = (name: 'log' | 'menu', path: string) =>
    iconButton({ name: `open-${name}`, label: text[name], path, press: () => open(name) });
  return html`<div class="bar" part="bar" ?inert=${inert}>
    ${
      state.phase === 'menu'
        ? muteButton
        : [
            html`<p>
              <b>${text.round(state.round)} · ${text[mixNameOf(state.house) ?? 'custom']}</b>
              <span>${narrate(context, state.history.slice(-SEARCHED_EVENTS)).at(-1)}</span>
            </p>`,
            opener('log', 'M12 7v5l3 2M3 12a9 9 0 1018 0a9 9 0 10-18 0'),
            muteButton,
            status.watching ? nothing : opener('menu', 'M5 7h14M5 12h14M5 17h14'),
          ]
    }
  </div>`;
}
