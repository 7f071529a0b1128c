const channelsOf = (hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

/** The luminance at which black and white have the same WCAG contrast. */
const EVEN_CONTRAST = 0.179;

/** Black or white, whichever is easier to read on a colour. */
function inkOn(hex) {
  const [red, green, blue] = channelsOf(hex).map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > EVEN_CONTRAST ? '#000' : '#fff';
}

/** The custom properties for the colours that were picked, with words that can be read on them. */
export function tokensFor(colors, picked) {
  const tokens = {};
  for (const { token, ink } of colors.filter(({ token }) => token in picked)) {
    tokens[`--arcade-${token}`] = picked[token];
    if (ink) tokens[`--arcade-${ink}`] = inkOn(picked[token]);
  }
  return tokens;
}

/** What a token comes to on a view, in the form that a colour input takes. */
export function currentColor(view, { token, usual }) {
  // A view does not inherit `color`, so it can serve to resolve one.
  view.style.color = `var(--arcade-${token}, ${usual})`;
  const channels = getComputedStyle(view)
    .color.match(/[\d.]+/g)
    .slice(0, 3);
  view.style.color = '';
  return `#${channels.map((value) => Number(value).toString(16).padStart(2, '0')).join('')}`;
}
