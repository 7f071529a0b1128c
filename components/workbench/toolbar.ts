import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Bench } from './bench.js';
import { select } from './controls.js';

const LAGS_MS = [0, 50, 150, 400, 1000];

const ICONS = {
  first: 'M4 3v10M13 3L6 8l7 5z',
  back: 'M10 3L5 8l5 5',
  forward: 'M6 3l5 5-5 5',
  last: 'M12 3v10M3 3l7 5-7 5z',
  pause: 'M5.5 3v10M10.5 3v10',
};

/** A button that cannot be pressed keeps the focus, so that stepping to an end does not lose it. */
const iconButton = (
  icon: keyof typeof ICONS,
  label: string,
  press: () => void,
  { idle = false, pressed }: { idle?: boolean; pressed?: boolean },
) =>
  html`<button
    class="icon"
    aria-label=${label}
    title=${label}
    aria-disabled=${idle}
    aria-pressed=${pressed ?? nothing}
    @click=${() => idle || press()}
  >
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[icon]} /></svg>
  </button>`;

function renderTransport(bench: Bench) {
  const { position = 0, reach = 0 } = bench.table?.timeline ?? {};
  const { paused } = bench.settings;
  const step = (icon: keyof typeof ICONS, label: string, to: number) =>
    iconButton(icon, label, () => bench.seek(to), {
      idle: to === position || to < 0 || to > reach,
    });
  return html`<div class="transport" role="group" aria-label="Stepping">
    ${step('first', 'To the deal', 0)} ${step('back', 'One move back', position - 1)}
    ${step('forward', 'One move on', position + 1)} ${step('last', 'To the last move', reach)}
    <input
      type="range"
      aria-label="Move"
      max=${reach}
      .value=${live(`${position}`)}
      @input=${({ target }: Event) => bench.seek((target as HTMLInputElement).valueAsNumber)}
    />
    <span class="position">${position} / ${reach}</span>
    ${iconButton('pause', 'Hold the bots and the clock', () => bench.set({ paused: !paused }), {
      pressed: paused,
    })}
  </div>`;
}

export function renderToolbar(bench: Bench) {
  const { game, table, settings } = bench;
  const { minSeats, maxSeats } = game.rules.online;
  const seed = `${(table?.timeline.options.seed as string | undefined) ?? ''}`;
  const counts = Array.from({ length: maxSeats - minSeats + 1 }, (_, more) => minSeats + more);
  const setSeed = ({ target }: Event) =>
    bench.deal({ seed: (target as HTMLInputElement).value.trim() || undefined });
  return html`<div class="toolbar">
    <h2>${game.name}</h2>
    <div class="group">
      ${
        counts.length > 1
          ? select(
              'Players',
              counts.map((count) => [count, `${count} players`]),
              table?.host.seats.length,
              (players) => bench.deal({ seed: seed || undefined, players }),
            )
          : nothing
      }
      <label>Seed <input size="8" spellcheck="false" .value=${seed} @change=${setSeed} /></label>
      <button @click=${() => bench.deal()}>New game</button>
    </div>
    ${renderTransport(bench)}
    ${select(
      'Lag',
      LAGS_MS.map((ms) => [ms, ms ? `${ms} ms of lag` : 'No lag']),
      settings.lagMs,
      (lagMs) => bench.set({ lagMs }),
    )}
  </div>`;
}
