import { toSvgPath } from 'lean-qr/extras/svg';
import { generate } from 'lean-qr/nano';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';

/** The white border that a scanner needs, in modules. */
const QUIET_ZONE = 4;
/** A longer link gives a code too fine for a phone to read off a screen. */
const MAX_LINK_LENGTH = 1000;

function draw(link: string, label: string) {
  if (link.length > MAX_LINK_LENGTH) return nothing;
  const code = generate(link);
  const side = code.size + 2 * QUIET_ZONE;
  return html`<svg
    class="qr"
    part="qr"
    role="img"
    aria-label=${label}
    viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
    shape-rendering="crispEdges"
  >
    <rect x=${-QUIET_ZONE} y=${-QUIET_ZONE} width=${side} height=${side} fill="#fff" />
    <path d=${toSvgPath(code)} fill="#000" />
  </svg>`;
}

/** Black on white in every theme, since not every camera reads the reverse. */
export const qrCode = (link: string, label: string) =>
  guard([link, label], () => draw(link, label));
