import { css } from 'lit';

/** The main menu, and the menu over a match. */
export const menusStyles = css`
  .main-menu {
    display: grid;
    place-content: safe center;
    justify-items: center;
    gap: 14px;
    height: 100%;
    padding: 20px;
    overflow: hidden auto;
    text-align: center;
  }

  .title-cards {
    --w: clamp(40px, min(20cqw, 15cqh), 104px);
    display: grid;
    padding-bottom: calc(var(--w) * 0.24);
  }

  .title-cards i {
    grid-area: 1 / 1;
    transform-origin: 50% 220%;
  }

  .main-menu h2 {
    font-size: clamp(32px, 10cqh, 64px);
    font-weight: 900;
    line-height: 1;
    text-shadow: 0 4px rgb(from var(--_shade) r g b / 0.33);
  }

  .main-menu > small {
    max-width: 380px;
  }

  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
    width: min(340px, 100cqw - 40px);
  }

  .choices .button {
    min-height: 52px;
    padding-inline: 8px;
  }

  .choices :only-child {
    grid-column: span 2;
  }

  .problem {
    padding: 8px 12px;
    border: 2px solid var(--_red);
    border-radius: 8px;
    background: var(--_surface);
    color: var(--_text);
  }

  .stacked .actions {
    flex-direction: column;
  }

  /* A phone on its side. */
  @container (max-height: 420px) and (min-width: 560px) {
    .main-menu {
      gap: 10px;
      padding-block: 10px;
    }

    .main-menu > small {
      max-width: 640px;
    }

    .choices {
      grid-auto-flow: column;
      grid-template-columns: none;
      width: min(640px, 100cqw - 40px);
    }

    .stacked .actions {
      flex-direction: row;
    }

    .stacked .volume {
      width: 100%;
    }
  }
`;
