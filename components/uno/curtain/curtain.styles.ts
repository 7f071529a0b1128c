import { css } from 'lit';

export const curtainStyles = css`
  .curtain {
    background: none;
  }

  .curtain::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    border-bottom: 6px solid var(--_accent);
    background:
      linear-gradient(#0008, #0000 30%, #0005),
      repeating-linear-gradient(90deg, #0006, #ffffff14 26px, #0001 40px, #0006 64px),
      var(--arcade-curtain, #7a1626);
    animation: fall 0.4s 0.3s ease-in backwards;
  }

  @keyframes fall {
    from {
      bottom: 100%;
    }
  }

  .curtain .dialog {
    width: calc(400 * var(--px));
  }

  .curtain .face {
    --face: clamp(40px, 14cqh, 120 * var(--px));
    order: -1;
    align-self: center;
  }

  .curtain .primary {
    flex: 1 1 60%;
    min-height: 52px;
    font-size: 18px;
  }

  @container (max-height: 420px) {
    .curtain .dialog {
      gap: 4px;
      padding: 10px;
    }
  }

  .curtain h2 {
    font-size: 28px;
  }
`;
