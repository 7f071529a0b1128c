import { css } from 'lit';

/** The design tokens, the stage and the one button. Sizes are in px: `rem` is the host page's. */
export const themeStyles = css`
  :host {
    display: block;
    position: relative;
    box-sizing: border-box;
    max-width: 100%;
    max-height: 100%;
    --_surface: var(--arcade-surface, light-dark(#f7f5f0, #171a26));
    --_text: var(--arcade-text, light-dark(#1c1f2b, #f3f4f8));
    --_accent: var(--arcade-accent, #ffc53d);
    --_on-accent: var(--arcade-on-accent, #1c1f2b);
    --_red: var(--arcade-red, #d92d35);
    --_blue: var(--arcade-blue, #1b66dd);
    --_green: var(--arcade-green, #18853f);
    --_yellow: var(--arcade-yellow, #f7bd1b);
    --_face: system-ui;
    --_radius: var(--arcade-radius, 18px);
    --_raised: color-mix(in srgb, var(--_text) 9%, var(--_surface));
    --_border: color-mix(in srgb, var(--_text) 20%, var(--_surface));
    --_muted: color-mix(in srgb, var(--_text) 74%, var(--_surface));
  }

  @supports (-webkit-nbsp-mode: space) {
    :host {
      /* WebKit takes the height of a <dialog> for a limit, and would flatten a game inside one. */
      max-height: none;
      /* Only WebKit knows this face. Others would search for it at every size and weight. */
      --_face: ui-rounded, system-ui;
    }
  }

  :host([hidden]) {
    display: none;
  }

  * {
    box-sizing: border-box;
    margin: 0;
    /* Each text runs in its own direction, so that English keeps its full stops on an Arabic page. */
    unicode-bidi: plaintext;
  }

  .stage {
    /* Of what a page hands down, only direction, the tokens and these come in. */
    all: initial;
    box-sizing: inherit;
    color-scheme: inherit;
    pointer-events: inherit;
    visibility: inherit;
    position: absolute;
    inset: 0;
    container-type: size;
    isolation: isolate;
    overflow: clip;
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_text);
    font: 16px/1.35 var(--arcade-font, var(--_face), sans-serif);
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  .stage::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 9;
    border: 1px solid #8884;
    border-radius: inherit;
    pointer-events: none;
  }

  .stage:focus-visible::after {
    border: 3px solid var(--arcade-focus, var(--_text));
  }

  :focus-visible:where(:not(.stage)) {
    outline: 3px solid var(--arcade-focus, var(--_text));
    outline-offset: 2px;
  }

  button {
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }

  button:disabled {
    pointer-events: none;
  }

  .button,
  .icon-button {
    min-width: 44px;
    min-height: 44px;
    padding: 8px 18px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 0.66);
    background: var(--_raised);
    color: var(--_text);
    font-weight: 700;
  }

  .button.primary {
    border-color: #0003;
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow: inset 0 -3px #0003;
  }

  :is(.button, .icon-button):disabled,
  .button[aria-disabled] {
    opacity: 0.5;
  }

  .icon-button {
    display: inline-grid;
    flex: none;
    place-items: center;
    padding: 0;
  }

  .icon-button svg {
    width: 24px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  :is(.button, .icon-button):hover {
    filter: brightness(1.06);
  }

  :is(.button, .icon-button):active {
    scale: 0.96;
  }

  .volume {
    display: flex;
    align-items: center;
    gap: 12px;
    font-size: 14px;
  }

  .volume input {
    flex: 1;
    width: 100px;
    height: 44px;
    accent-color: var(--_text);
    cursor: pointer;
  }

  .daily {
    font-size: 14px;
    font-weight: 700;
  }

  .waiting,
  .notice,
  .not-saving {
    position: absolute;
    z-index: 8;
    text-align: center;
  }

  .waiting {
    inset: 45% 12px auto;
    color: var(--_muted);
  }

  .notice {
    inset: 12px 12px auto;
    padding: 12px;
    border: 2px solid var(--_red);
    border-radius: 8px;
    background: var(--_surface);
    color: var(--_text);
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  /* In place of a form. */
  :is(.dialog, :host) > .notice {
    position: static;
  }

  .notice.plain-ending {
    top: 45%;
    border-color: var(--_border);
  }

  .notice .button {
    pointer-events: auto;
  }

  .not-saving {
    inset: auto 0 0;
    background: var(--_raised);
    font-size: 11px;
    pointer-events: none;
  }

  .unseen-text {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .unseen *,
  .unseen ::before,
  .unseen ::after {
    animation: none !important;
  }

  @media (prefers-reduced-motion) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
