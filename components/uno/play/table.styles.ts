import { css } from 'lit';

/** Where the felt and the dock go. The dock is the near edge: a seat, the prompt, buttons and the hand. */
export const tableStyles = css`
  .game {
    position: absolute;
    inset: 48px 0 0;
    z-index: 1;
  }

  /* The felt's least height is stated: to measure it would lay out and restyle its cards twice. */
  .table {
    position: relative;
    display: grid;
    grid-template: minmax(clamp(234px, 36cqw, 264px), 1fr) auto / 100%;
    height: 100%;
    overflow: hidden auto;
  }

  /* A phone on its side, or a page that is zoomed in: the hand goes beside the felt. */
  @container (max-height: 500px) and (min-width: 560px) {
    .table {
      grid-template: 1fr / 1fr 1fr;
    }
  }

  .dock {
    --w: clamp(54px, min(18cqw, 13cqh), 104 * var(--px));
    display: flex;
    flex-wrap: wrap;
    align-self: end;
    align-items: center;
    gap: 4px 0;
    container-type: inline-size;
    font-size: clamp(14px, 2cqw, 17 * var(--px));
  }

  .dock .seat {
    width: auto;
    margin-inline: max(8px, 50cqw - 400px) 10px;
    max-width: min(150 * var(--px), 30cqw);
    padding: 2px 10px;
  }

  .dock .backs {
    position: absolute;
    clip-path: inset(50%);
  }

  .prompt {
    flex: 1 1 180px;
    margin-inline-end: 8px;
    font-weight: 700;
    line-height: 1.2;
  }

  .hint {
    padding: 4px 10px;
    border-radius: 8px;
    background: var(--_surface);
    color: var(--_text);
  }
`;
