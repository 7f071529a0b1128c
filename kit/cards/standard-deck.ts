import { html, svg } from 'lit';
import type { Deck } from './deck.js';
import { cardWordsFor } from './words.js';

export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;

/** A card of the standard deck is a number from 0 to 51: thirteen of each suit, from two to ace. */
export const suitOf = (card: number) => SUITS[Math.floor(card / 13)]!;

/** From 2 to 14: the jack is 11, and the ace 14. */
export const rankOf = (card: number) => (card % 13) + 2;

const INK = '#1c1f2b';
const GOLD = '#f2b632';
const SKIN = '#ffe0bd';

/** Each is 20 across, round 0,0. */
const PIPS = {
  clubs:
    'M-4.6-5a4.6 4.6 0 019.2 0q0 1.6-1 2.8A4.6 4.6 0 111 4.5Q1.3 8 4 10H-4Q-1.3 8-1 4.5A4.6 4.6 0 11-3.6-2.2Q-4.6-3.4-4.6-5',
  diamonds: 'M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11',
  hearts: 'M0 10C-3 5-10 1.5-10-4A5.2 5.2 0 010-5.5 5.2 5.2 0 0110-4C10 1.5 3 5 0 10',
  spades:
    'M0-10.5C3-6 9.5-2.5 9.5 2.2A4.4 4.4 0 011 4.2Q1.3 8 4 10H-4Q-1.3 8-1 4.2A4.4 4.4 0 01-9.5 2.2C-9.5-2.5-3-6 0-10.5',
};

/** Strokes, so that cards look the same whatever fonts a device has. */
const RANKS = [
  'M-5-5c1-6 11-5 10 1Q4 0-5 9H5',
  'M-5-9H4L-1-2C9-1 6 14-5 7',
  'M3 9V-9L-6 4H6',
  'M4-9H-3L-4-1C8-6 8 14-5 8',
  'M2-9L-4 1a5 5 0 108 6a5 5 0 10-8-6',
  'M-5-9H5L-2 9',
  'M0-1a4 4 0 110-8 4 4 0 110 8 5 5 0 100 10 5 5 0 100-10',
  'M-2 9L4-1a5 5 0 10-8-6a5 5 0 108 6',
  'M-9-7l3-2V9M0-5a4 4 0 018 0V5a4 4 0 01-8 0z',
  'M4-9V4a4.5 5 0 01-9 0',
  'M-6-3a6 6 0 0112 0v5a6 6 0 01-12 0zM1 4l6 6',
  'M-5-9V9M5-9L-5 2M-1-2L6 9',
  'M-7 9L0-9 7 9M-4 4h8',
];

/** For the ranks from 2 to 10: the heights of the pips in each side column, and in the middle one. */
const LAYOUTS: readonly (readonly [side: number[], middle: number[]])[] = [
  [[], [-20, 20]],
  [[], [-24, 0, 24]],
  [[-20, 20], []],
  [[-22, 22], [0]],
  [[-24, 0, 24], []],
  [[-25, 0, 25], [-12.5]],
  [
    [-25, 0, 25],
    [-12.5, 12.5],
  ],
  [[-28, -10, 10, 28], [0]],
  [
    [-28, -10, 10, 28],
    [-19, 19],
  ],
];

const robe = svg`<path d="M-15 0Q-14-10 0-11T15 0z" /><path d="M-7-10L0-1 7-10" fill="none" stroke=${GOLD} stroke-width="2.4" />`;
const head = svg`<ellipse cy="-17" rx="6.5" ry="7.5" fill=${SKIN} />`;
const features = svg`<path d="M-2.7-18v.6M2.7-18v.6M-1.6-13.6q1.6 1.3 3.2 0" fill="none" stroke=${INK} stroke-width="1.1" />`;

/** The upper halves of the jack, the queen and the king. What has no fill has the suit's colour. */
const COURT = [
  svg`<path d="M-8-22h16l1 11h-18z" fill="#9a5b2e" />${robe}${head}${features}
    <path d="M2-27q3-8 11-7-1 7-11 8z" fill=${GOLD} /><path d="M-9-21q-2-9 9-8t9 6z" />`,
  svg`<path d="M-7-23Q-13-15-12-7H12Q13-15 7-23z" fill="#d9822b" />${robe}${head}${features}
    <path d="M-7-19q1-6 7-6t7 6Q2-20 0-23-2-20-7-19" fill="#d9822b" />
    <path d="M-6-24l-2-6 5 2 3-5 3 5 5-2-2 6z" fill=${GOLD} /><circle cy="-27" r="1.4" />`,
  svg`<path d="M-8-23h16l1 10h-18z" fill="#aeb4c2" />${robe}${head}
    <path d="M-7-17q2 3 7 1 5 2 7-1 1 9-7 13-8-4-7-13" fill="#d5d9e2" />${features}
    <path d="M-8-22l-2-11 5.5 4L0-35l4.5 6 5.5-4-2 11z" fill=${GOLD} /><path d="M0-29l2 3-2 3-2-3z" />`,
];

const pip = (path: string, x: number, y: number, scale: number) =>
  svg`<path d=${path} transform="translate(${x} ${y})scale(${y > 0 ? -scale : scale})" />`;

function middleOf(rank: number, path: string) {
  if (rank === 14) return pip(path, 0, 0, 1.5);
  const figure = COURT[rank - 11];
  if (figure) {
    return svg`<rect x="-15" y="-37" width="30" height="74" rx="4" fill=${GOLD} opacity=".16" />
      ${figure}<g transform="rotate(180)">${figure}</g>`;
  }
  const [side, middle] = LAYOUTS[rank - 2]!;
  const scale = rank > 6 ? 0.5 : rank > 3 ? 0.62 : 0.8;
  return [
    ...side.flatMap((y) => [-9, 9].map((x) => pip(path, x, y, scale))),
    ...middle.map((y) => pip(path, 0, y, scale)),
  ];
}

function check(card: number) {
  if (Number.isInteger(card) && card >= 0 && card < 52) return card;
  throw new RangeError(
    `A card of the standard deck is a whole number from 0 to 51, not ${JSON.stringify(card)}.`,
  );
}

/** The 52 cards. The corners are large, so that a fan of thirteen can be read on a phone. */
export const standardDeck: Deck<number> = {
  face(card) {
    const [suit, rank] = [suitOf(check(card)), rankOf(card)];
    const corner = (turn: number) =>
      svg`<g transform="rotate(${turn})">
        <path class="rank-mark" d=${RANKS[rank - 2]} transform="translate(-21 -34)scale(.68)" />
        ${pip(PIPS[suit], -21, -19, 0.55)}
      </g>`;
    return html`<svg
      class="card suited ${suit}"
      part="card"
      viewBox="-30 -45 60 90"
      aria-hidden="true"
    >
      ${middleOf(rank, PIPS[suit])}${corner(0)}${corner(180)}
    </svg>`;
  },

  name(card, locale) {
    const { ranks, suits, card: nameOf } = cardWordsFor(locale);
    const rank = rankOf(check(card));
    return nameOf(ranks[rank - 11] ?? `${rank}`, suits[Math.floor(card / 13)]!);
  },
};
