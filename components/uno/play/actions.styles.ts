import { css } from 'lit';

export const actionsStyles = css`
  .dock .button {
    padding-inline: 9px;
  }

  .button.uno,
  .button.catch,
  .button.jump-in {
    border: 2px solid #fff;
    background: var(--_red);
    color: #fff;
    animation: pop 0.2s ease-out;
  }

  .button.uno {
    padding-inline: 1em;
    font-weight: 900;
  }

  .button.uno[aria-pressed='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
    text-decoration: underline 3px;
  }
`;
