import { css } from 'lit';

export const fieldStyles = css`
  :host {
    width: 800px;
    aspect-ratio: 4 / 3;
    --_space: var(--arcade-space, #090c1f);
    --_star: var(--arcade-star, #eef2ff);
    --_ship: var(--arcade-ship, var(--_star));
    --_shot: var(--arcade-shot, var(--_accent));
    --_plain: var(--arcade-rock, #a8998c);
    --_upgrade: color-mix(in oklch, var(--_green) 55%, white);
    --_shield: color-mix(in oklch, var(--_blue) 55%, white);
    --_danger: color-mix(in oklch, var(--_red) 80%, white);
    --_armoured: color-mix(in srgb, var(--_shield) 55%, var(--_plain));
    --_splitting: color-mix(in srgb, var(--_yellow) 55%, var(--_plain));
    --_fast: color-mix(in srgb, var(--_danger) 75%, var(--_plain));
    --_magnetic: color-mix(in oklch, var(--_danger), var(--_shield));
  }

  /* The shared colours are made for paper, and must glow here. */
  @supports (color: oklch(from red l c h)) {
    :host {
      --_upgrade: oklch(from var(--_green) 0.82 calc(c * 1.4) h);
      --_shield: oklch(from var(--_blue) 0.76 c h);
      --_danger: oklch(from var(--_red) 0.68 c h);
    }
  }

  :host(:fullscreen) .stage {
    border-radius: 0;
  }

  .game,
  .screen,
  .menu,
  .far-stars,
  .frame,
  canvas {
    position: absolute;
    inset: 0;
  }

  /* Without a GPU, blending in the default colour space takes three times as long. */
  .game {
    background:
      radial-gradient(in srgb at 85% 10%, color-mix(in srgb, var(--_blue) 26%, #0000), #0000 55%),
      radial-gradient(
        in srgb at 10% 95%,
        color-mix(in srgb, var(--_magnetic) 16%, #0000),
        #0000 55%
      ),
      var(--_space);
    color: var(--_star);
  }

  .playing:not(.watching) {
    touch-action: none;
    cursor: crosshair;
  }

  .screen {
    container-type: size;
  }

  .far-stars,
  canvas {
    width: 100%;
    height: 100%;
  }

  .far-stars path {
    stroke: var(--_star);
    stroke-opacity: 0.4;
    stroke-width: 1.3;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }

  .frame {
    width: min(100cqw, 100cqh * var(--_aspect));
    height: min(100cqh, 100cqw / var(--_aspect));
    margin: auto;
  }

  .turned .frame {
    inset: 50% auto auto 50%;
    width: min(100cqh, 100cqw * var(--_aspect));
    height: min(100cqw, 100cqh / var(--_aspect));
    translate: -50% -50%;
    rotate: 90deg;
  }

  .corner {
    position: absolute;
    inset: 0 auto auto 0;
  }

  .corner.right {
    left: 100%;
  }

  .corner.bottom {
    top: 100%;
  }

  /* Dims the letterbox, so that the edges where things wrap can be seen. */
  .game:not(.title) .frame,
  .attract .frame {
    box-shadow:
      0 0 0 1px #8884,
      0 0 0 100vmax #0005;
  }

  /* So that the title can be read over the demonstration. */
  .attract canvas {
    opacity: 0.6;
  }

  /* In a small box the title covers the still picture too. */
  @container (width < 520px) and (height < 480px) {
    .title canvas {
      opacity: 0.35;
    }
  }

  .row {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  .tools {
    position: absolute;
    z-index: 6;
    inset: auto 4px 4px auto;
    display: flex;
    direction: ltr;
  }

  .tools button {
    border: 0;
    background: none;
    opacity: 0.75;
    outline-offset: -3px;
  }

  /* For icons and focus rings that stand on the sky. */
  .tools,
  .menu,
  .pads {
    --_text: var(--_star);
  }

  .stage:focus-visible::after {
    border: 2px solid var(--arcade-focus, var(--_shield));
  }

  .swatches p {
    forced-color-adjust: none;
    transition: color 1ms !important;
  }

  @media (forced-colors: active) {
    :host {
      --_star: CanvasText;
      --_ship: CanvasText;
      --_shot: CanvasText;
      --_upgrade: LinkText;
      --_shield: Highlight;
    }
  }
`;
