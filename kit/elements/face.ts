import { css, html, nothing, svg } from 'lit';
import { defaultLook, isLook, type Look } from '../../channels/looks.js';
import type { Status } from '../../channels/protocol.js';
import { FACE_ART } from './face-art.js';

/** All are light enough for near-black text. */
const COLORS: Record<Look['color'], string> = {
  sky: '#6fd3ff',
  coral: '#ff8577',
  gold: '#ffd34e',
  violet: '#bf9bff',
  mint: '#62e3bd',
  pink: '#ff9edb',
  orange: '#ffab52',
  blue: '#84a4ff',
  lime: '#bde856',
  silver: '#c9d0dc',
};

/** A look's colour, as CSS. */
export const colorOf = ({ color }: Pick<Look, 'color'>) => COLORS[color];

/** The look that a channel's status gives a seat, or else the seat's default. */
export function lookOf(status: Pick<Status, 'looks'> | null | undefined, seat: number) {
  const look = status?.looks?.[seat];
  return isLook(look) ? look : defaultLook(seat);
}

const showIfLoaded = ({ target, type }: Event) =>
  ((target as HTMLElement).hidden = type !== 'load');

/**
 * A round portrait, `--face` wide. It is decoration: put the name beside it. A `picture` covers the
 * face once it has loaded. Needs `faceStyles`.
 */
export const face = (look: Look, picture?: string | null) =>
  html`<span class="face" part="face" aria-hidden="true">
    <svg viewBox="-24 -24 48 48">
      <circle r="24" fill=${colorOf(look)} />
      ${FACE_ART[look.face].map(
        ([path, fill]) =>
          svg`<path d=${path} fill=${fill ?? 'none'} stroke=${fill ? 'none' : '#262236'} />`,
      )}
    </svg>
    ${
      picture
        ? html`<img
            hidden
            alt=""
            referrerpolicy="no-referrer"
            src=${picture}
            @load=${showIfLoaded}
            @error=${showIfLoaded}
          />`
        : nothing
    }
  </span>`;

export const faceStyles = css`
  .face {
    position: relative;
    display: inline-block;
    flex: none;
    width: var(--face, 2em);
    height: var(--face, 2em);
    border-radius: 50%;
    vertical-align: middle;
    forced-color-adjust: none;
  }

  .face svg {
    display: block;
    stroke-width: 1.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  /* A rim of the player's colour stays in sight. */
  .face img {
    position: absolute;
    inset: 6%;
    width: 88%;
    height: 88%;
    border-radius: 50%;
    background: #fff;
    object-fit: cover;
  }
`;
