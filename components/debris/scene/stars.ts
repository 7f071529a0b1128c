import { html } from 'lit';
import { scatter, type Brush } from './brush.js';

/** The nearer stars are fewer, brighter and quicker. `drift` is in units a tick. */
const LAYERS = [
  { count: 21, alpha: 0.84, size: 1.8, drift: 0.18 },
  { count: 41, alpha: 0.6, size: 1.3, drift: 0.08 },
].map((layer, index) => ({
  ...layer,
  places: Array.from({ length: layer.count }, (_, star) => ({
    across: scatter(100 * index + 2 * star + 1),
    down: scatter(100 * index + 2 * star + 2),
  })),
}));

const FAR_STARS = Array.from({ length: 170 }, (_, star) => {
  const [x, y] = [300, 600].map((from) => Math.round(1000 * scatter(from + star)));
  return `M${x} ${y}h.1`;
}).join('');

/** The farthest stars stand still, so they are part of the sky and cost a frame nothing. */
export const farStars = html`<svg
  class="far-stars"
  viewBox="0 0 1000 1000"
  preserveAspectRatio="xMidYMid slice"
  aria-hidden="true"
>
  <path d=${FAR_STARS} />
</svg>`;

export function drawStars(brush: Brush, ticks: number) {
  const { context, scale, field } = brush;
  brush.usePixels();
  for (const { alpha, size, drift, places } of brush.isReduced ? LAYERS.slice(0, 1) : LAYERS) {
    brush.ink('star', alpha);
    const side = Math.ceil(size * scale * brush.zoom);
    for (const { across, down } of places) {
      const x = (across * field.width + ticks * drift) % field.width;
      const left = brush.isReduced ? Math.round(x * scale) : x * scale;
      context.fillRect(left, Math.round(down * field.height * scale), side, side);
    }
  }
}
