import { html, svg } from 'lit';
import type { UnoCard, UnoColor } from '../../../channels/uno.js';
import type { UnoText } from '../strings.js';
import { cardName } from './card-names.js';

/** A shape for each colour, for those who cannot tell them apart. All are drawn round 0,0. */
const SHAPES: Record<UnoColor, string> = {
  red: 'M-19 0a19 19 0 1038 0a19 19 0 10-38 0',
  yellow: 'M0-25L21 15H-21z',
  green: 'M-16-16H16V16H-16z',
  blue: 'M0-24L20 0 0 24-20 0z',
};

export const COLORS = Object.keys(SHAPES) as UnoColor[];

/** Numbers are strokes too, so that cards look the same whatever fonts a device has. */
const SYMBOLS: Record<string, string> = {
  0: 'M-5-4a5 5 0 0110 0v8a5 5 0 01-10 0z',
  1: 'M-4-5l5-4V9',
  2: 'M-5-5c1-6 11-5 10 1Q4 0-5 9H5',
  3: 'M-5-9H4L-1-2C9-1 6 14-5 7',
  4: 'M3 9V-9L-6 4H6',
  5: 'M4-9H-3L-4-1C8-6 8 14-5 8',
  6: 'M2-9L-4 1a5 5 0 108 6a5 5 0 10-8-6M9 9h0',
  7: 'M-5-9H5L-2 9',
  8: 'M0-1a4 4 0 110-8 4 4 0 110 8 5 5 0 100 10 5 5 0 100-10',
  9: 'M-2 9L4-1a5 5 0 10-8-6a5 5 0 108 6M7 9h0',
  draw2: 'M-11 0h7m-3.5-3.5v7M2-4c1-5 9-4 8 1Q9 0 2 7h8',
  draw4: 'M-13 0h7m-3.5-3.5v7M9 8V-8L0 4h12',
  skip: 'M-9 0a9 9 0 1018 0a9 9 0 10-18 0M-6 6L6-6',
  reverse: 'M-8 1L1-8M-5-9h7v7M8-1L-1 8M5 9h-7V2',
  swap: 'M-9-5H8M4-10l5 5-5 5M9 5H-8M-4 0l-5 5 5 5',
};

const shape = (color: UnoColor, transform = '') =>
  svg`<path class="shape ${color}" d=${SHAPES[color]} transform=${transform} />`;

export const colorMark = (color: UnoColor) =>
  html`<svg class="mark" viewBox="-28 -28 56 56" aria-hidden="true">${shape(color)}</svg>`;

const allShapes = (spread: number, scale: number) =>
  COLORS.map((color, index) =>
    shape(
      color,
      `translate(${index % 2 ? spread : -spread} ${index > 1 ? spread : -spread})scale(${scale})`,
    ),
  );

const glyph = (face?: string) =>
  face ? svg`<path class="symbol" d=${SYMBOLS[face]} />` : allShapes(7, 0.28);

/** The picture alone: whatever holds it gives it a name. */
export function cardFace(card: UnoCard) {
  const [color, face] = card.split('-') as [UnoColor | 'wild', string?];
  const isWild = color === 'wild';
  const corner = (turn: number) =>
    svg`<g class="corner" transform="rotate(${turn})translate(-17.5 -32)scale(.56)">
      ${glyph(face)}${isWild ? '' : shape(color, 'translate(-6 23)scale(.25)')}
    </g>`;
  return html`<svg class="card ${color}" part="card" viewBox="-30 -45 60 90" aria-hidden="true">
    <rect x="-27" y="-42" width="54" height="84" rx="4" />
    <path class="sheen" d="M-27-38q0-4 4-4h46q4 0 4 4v12L-27 26z" />
    <g class="emblem">
      ${isWild ? allShapes(face ? 15 : 11, face ? 0.3 : 0.44) : shape(color, 'scale(.92)')}
      ${face && glyph(face)}
    </g>
    ${corner(0)}${corner(180)}
  </svg>`;
}

export const namedCard = (text: UnoText, card: UnoCard) =>
  html`<span role="img" aria-label=${cardName(text, card)}>${cardFace(card)}</span>`;

/** A card's symbol by itself, on a disc. */
export const sign = (face: 'skip' | 'reverse' | 'swap') =>
  html`<svg class="sign" viewBox="-18 -18 36 36">
    <circle r="16.5" />
    ${glyph(face)}
  </svg>`;
