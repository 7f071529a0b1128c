import { css } from 'lit';

export const actionsStyles = css`
  .dock .actions {
    flex: auto;
    gap: 6px;
    min-width: min(100%, 360px);
    min-height: 44px;
    padding-inline: 4px;
    margin-inline-end: max(0px, 50cqw - 400px);
  }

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

  .button.uno[aria-pressed='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
    text-decoration: underline 3px;
  }
`;
