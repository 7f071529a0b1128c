import { css, html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Look } from '../../channels/looks.js';
import { colorOf, face } from '../elements/face.js';
import { inlineStyle } from '../elements/inline-style.js';

/** Earlier rounds than these are drawn as one. */
const MOST_STEPS = 12;

export interface Standing {
  readonly name: unknown;
  readonly look: Look;
  readonly picture?: string | null;
  readonly total: number;
  /** The points of each round, oldest first. */
  readonly rounds: readonly number[];
  /** Goes between the name and the total. By default, the last round's points. */
  readonly detail?: unknown;
  /** The player at this screen, whose row stays in sight. */
  readonly own?: boolean;
}

export interface StandingsView {
  /** For screen readers. */
  readonly label: string;
  /** By seat. */
  readonly rows: readonly Standing[];
  readonly lowWins?: boolean;
  /** The total that fills a bar. */
  readonly target?: number;
  readonly number?: (value: number) => string;
}

/** A bar with a step for each round that scored. The last one grows as the bar appears. */
function renderGrowth({ total, rounds, look }: Standing, full: number) {
  const recent = rounds.slice(-MOST_STEPS);
  const earlier = recent.reduce((rest, points) => rest - points, total);
  return html`<span class="growth" ${inlineStyle({ color: colorOf(look) })}>
    ${[earlier, ...recent].map((points) => html`<i ${inlineStyle({ width: `${(100 * Math.max(points, 0)) / full}%` })}></i>`)}
  </span>`;
}

/** The players from first to last, and how their scores grew. */
export function standings({ label, rows, lowWins, target = 0, number = String }: StandingsView) {
  const ahead = (one: Standing, other: Standing) => (one.total - other.total) * (lowWins ? 1 : -1);
  const full = Math.max(1, target, ...rows.map(({ total }) => total));
  const renderRow = (row: Standing) => {
    const rank = 1 + rows.filter((other) => ahead(other, row) < 0).length;
    const last = row.rounds.at(-1);
    return html`<li class=${classMap({ leader: rank === 1, own: !!row.own })} part="standing">
      <b class="rank">${rank}</b>${face(row.look, row.picture)}
      <bdi class="who">${row.name}</bdi>
      <span class="gain"
        >${row.detail ?? (last ? `${last > 0 ? '+' : ''}${number(last)}` : nothing)}</span
      >
      <b class="total">${number(row.total)}</b>${renderGrowth(row, full)}
    </li>`;
  };
  return html`<ol class="standings" aria-label=${label} tabindex="0">
    ${rows.toSorted(ahead).map(renderRow)}
  </ol>`;
}

export const standingsStyles = css`
  .standings {
    display: grid;
    gap: 2px;
    width: 24em;
    max-width: 100%;
    min-height: 0;
    margin-inline: auto;
    padding: 0;
    overflow: auto;
    outline-offset: -3px;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    text-align: start;
  }

  .standings li {
    --face: 1.9em;
    display: grid;
    grid-template-columns: 1.2em auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 2px 0.4em;
    padding: 0.15em 0.4em;
    border-radius: 0.6em;
    background: var(--_surface);
  }

  .standings :is(.rank, .face, .total) {
    grid-row: 1 / 3;
    text-align: end;
    white-space: nowrap;
  }

  .standings .face {
    grid-column: 2;
  }

  .standings .total {
    grid-column: 5;
    min-width: 1.8em;
    font-size: 1.15em;
  }

  .standings .who {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .gain {
    font-size: 0.85em;
    white-space: nowrap;
  }

  .standings .leader {
    background: color-mix(in srgb, var(--_accent) 26%, var(--_surface));
  }

  .standings .own {
    position: sticky;
    inset-block: 0;
    z-index: 2;
    box-shadow: inset 0 0 0 2px var(--_muted);
  }

  .growth {
    display: flex;
    grid-column: 3 / 5;
    height: 0.4em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--_raised);
    forced-color-adjust: none;
  }

  .growth i {
    background: currentColor;
    box-shadow: inset -1px 0 var(--_surface);
    filter: brightness(0.85) saturate(1.4);
  }

  .growth :last-child {
    transform-origin: left;
    animation: grow 0.8s 0.2s ease-out backwards;
  }

  .growth:dir(rtl) :last-child {
    transform-origin: right;
  }

  @keyframes grow {
    from {
      scale: 0 1;
    }
  }
`;
