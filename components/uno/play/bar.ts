import { nothing } from 'lit';
import { mixNameOf } from '../../../channels/uno-house.js';
import { tableBar } from '../../../kit/cards.js';
import { iconButton } from '../../../kit/elements.js';
import type { Context } from '../common/context.js';
import { narrate } from '../narration/events.js';

/** Enough to hold the longest run of draws, which is told as one. */
const SEARCHED_EVENTS = 112;

interface Bar {
  readonly inert: boolean;
  /** Mute, and Full screen. */
  readonly switches: unknown;
  readonly open: (page: 'log' | 'menu') => void;
}

/** The strip along the top. It stays in reach in front of the curtain and the results. */
export function renderBar(context: Context, { inert, switches, open }: Bar) {
  const { state, status, text } = context;
  const opener = (name: 'log' | 'menu', path: string) =>
    iconButton({ name: `open-${name}`, label: text[name], path, press: () => open(name) });
  if (state.phase === 'menu') return tableBar({ inert, buttons: switches });
  return tableBar({
    inert,
    title: `${text.round(state.round)} · ${text[mixNameOf(state.house) ?? 'custom']}`,
    detail: narrate(context, state.history.slice(-SEARCHED_EVENTS)).at(-1),
    buttons: [
      opener('log', 'M12 7v5l3 2M3 12a9 9 0 1018 0a9 9 0 10-18 0'),
      switches,
      status.watching ? nothing : opener('menu', 'M5 7h14M5 12h14M5 17h14'),
    ],
  });
}
