import { css, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { inlineStyle } from '../elements/inline-style.js';
import type { CardValue } from './deck.js';

export interface Play<Card> {
  readonly seat: number;
  readonly card: Card;
}

export interface TrickView<Card> {
  /** For screen readers. */
  readonly label: string;
  readonly plays: readonly Play<Card>[];
  readonly winner?: number | null;
  /** The number of seats, and the one at the bottom of the screen. */
  readonly seats: number;
  readonly near: number;
  readonly face: (card: Card) => unknown;
}

/** Cards in the middle, each towards the seat that played it. Its place is `trick`. */
export function trick<Card extends CardValue>({
  label,
  plays,
  winner,
  seats,
  near,
  face,
}: TrickView<Card>) {
  const renderPlay = ({ seat, card }: Play<Card>) => {
    const angle = (2 * Math.PI * (seat - near)) / seats;
    const placed = inlineStyle({
      '--across': (-Math.sin(angle)).toFixed(3),
      '--down': Math.cos(angle).toFixed(3),
      rotate: `${Math.round(Math.sin(angle) * -7 + Math.cos(angle) * 3)}deg`,
    });
    return html`<i class=${seat === winner ? 'wins' : ''} data-card=${card} ${placed}>
      ${guard([card], () => face(card))}
    </i>`;
  };
  return html`<div class="trick" part="trick" role="img" aria-label=${label} data-place="trick">
    ${repeat(plays, ({ seat, card }) => `${seat} ${card}`, renderPlay)}
  </div>`;
}

export const trickStyles = css`
  .middle .trick {
    --w: min(36cqw, 36cqh, 96 * var(--px));
    position: relative;
    width: calc(var(--w) * 2.7);
    height: calc(var(--w) * 2.7);
  }

  .trick i {
    position: absolute;
    top: calc(50% + var(--w) * (var(--down) * 0.6 - 0.75));
    left: calc(50% + var(--w) * (var(--across) * 0.85 - 0.5));
  }

  .trick .wins {
    z-index: 1;
  }

  .wins .card {
    outline: 3px solid var(--_accent);
    box-shadow: 0 0 18px 6px var(--_accent);
  }
`;
