const ACCENT = { label: 'Accent', token: 'accent', usual: '#ffc53d', ink: 'on-accent' };
const RED = { label: 'Red', token: 'red', usual: '#d92d35' };
const BLUE = { label: 'Blue', token: 'blue', usual: '#1b66dd' };
const SURFACE = { token: 'surface', usual: 'light-dark(#f7f5f0, #171a26)', ink: 'text' };

/**
 * What the builder knows of each game: its view, the size that the view has by default, and the
 * colours on offer. `ink` is the token for the words that stand on a colour. The game's script
 * fetches its `addOn` from beside itself, when there are several players.
 */
export const GAMES = {
  simon: {
    view: 'simon-board',
    addOn: 'simon-party.js',
    size: [
      'width: 400px;',
      'aspect-ratio: 2 / 3;',
      '@media (orientation: landscape) and (height < 500px) {',
      '  width: 620px;',
      '  height: clamp(260px, 100svh, 360px);',
      '}',
    ],
    colors: [
      ACCENT,
      { ...SURFACE, label: 'Background' },
      RED,
      BLUE,
      { label: 'Progress', token: 'green', usual: '#18853f' },
      { label: 'Tape', token: 'tape', usual: '#f5e7c4', ink: 'tape-text' },
    ],
  },
  debris: {
    view: 'debris-field',
    addOn: 'debris-team.js',
    size: [
      'width: 800px;',
      'aspect-ratio: 4 / 3;',
      '@media (pointer: coarse) and (max-width: 600px) and (orientation: portrait) {',
      '  aspect-ratio: 7 / 10;',
      '  @media (max-aspect-ratio: 3 / 5) { aspect-ratio: 3 / 5; }',
      '  @media (max-aspect-ratio: 1 / 2) { aspect-ratio: 1 / 2; }',
      '}',
      '@media (pointer: coarse) and (max-height: 600px) and (orientation: landscape) {',
      '  width: 1000px;',
      '  max-height: 100svh;',
      '  aspect-ratio: 16 / 9;',
      '}',
    ],
    colors: [
      ACCENT,
      { label: 'Sky', token: 'space', usual: '#090c1f', ink: 'star' },
      { label: 'Rocks', token: 'rock', usual: '#a8998c' },
      { label: 'Ship', token: 'ship', usual: 'var(--arcade-star, #eef2ff)' },
      { ...BLUE, label: 'Glow' },
      { ...SURFACE, label: 'Dialogs' },
    ],
  },
  uno: {
    view: 'uno-table',
    size: ['width: 900px;', 'height: 640px;'],
    colors: [
      ACCENT,
      { label: 'Felt', token: 'felt', usual: '#14603f', ink: 'on-felt' },
      { label: 'Card backs', token: 'card-back', usual: '#23284a' },
      { ...SURFACE, label: 'Dialogs' },
      RED,
      BLUE,
    ],
  },
};
