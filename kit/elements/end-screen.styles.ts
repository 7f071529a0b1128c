import { css } from 'lit';

/** Sizes are in em, so that one font size carries the screen from a phone to a television. */
export const endScreenStyles = css`
  .ending {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    padding: clamp(6px, 3cqmin, 24px);
    background: #0b0d16c0;
    color: var(--_text);
    font-size: clamp(14px, 3cqmin, 32px);
    text-align: center;
  }

  .ending-card,
  .ending-summary,
  .ending-next {
    display: flex;
    flex-direction: column;
    gap: clamp(4px, 1.8cqh, 0.8em);
    min-width: 0;
  }

  .ending-card {
    width: 25em;
    max-height: 100%;
    margin: auto;
    padding: clamp(8px, 3.5cqmin, 1.4em);
    overflow: auto;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 16px 48px #0007;
    overflow-wrap: anywhere;
    animation: ending-in 0.25s ease-out;
  }

  .ending-summary {
    display: contents;
  }

  /* A long table gives way, so that the result and the main action stay in sight. */
  .ending-content {
    min-height: 54px;
    overflow: auto;
  }

  .ending-content:not(:has(:not(slot))) {
    display: contents;
  }

  .ending-headline,
  .ending-record {
    font-size: clamp(18px, 6cqh, 2em);
    font-weight: 800;
    line-height: 1.15;
  }

  .ending-record {
    margin-bottom: 0.3em;
    padding: 0.2em 0.5em;
    border-radius: calc(var(--_radius) * 0.66);
    background: var(--_accent);
    color: var(--_on-accent);
    animation: ending-in 0.5s cubic-bezier(0.3, 2.4, 0.6, 1);
  }

  .ending-record + .ending-headline {
    font-size: 1.1em;
  }

  .ending-score {
    font-size: clamp(24px, 11cqmin, 4em);
    font-weight: 900;
    line-height: 1.1;
  }

  .ending-detail,
  .ending-facts {
    color: var(--_muted);
  }

  .ending-verdict {
    font-weight: 700;
  }

  .ending-facts,
  .ending-actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.43em;
  }

  .ending-facts p {
    padding: 0.15em 0.8em;
    border-radius: 1em;
    background: var(--_raised);
  }

  .ending-facts b {
    color: var(--_text);
  }

  .ending-actions .button {
    min-height: max(44px, 2.6em);
    padding-inline: 0.8em;
  }

  .ending-actions .primary {
    flex: 9 1 auto;
    font-size: 1.15em;
  }

  .daily-line {
    display: flex;
    align-items: center;
    gap: 8px;
    text-align: start;
  }

  .daily-line p {
    flex: 1;
    font-size: max(12px, 0.8em);
    line-height: 1.25;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }

  .daily-line .button {
    flex: none;
  }

  arcade-replay-actions:not(:defined):empty {
    display: none;
  }

  .ending-confetti,
  .ending-confetti i {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .ending-confetti {
    display: flex;
    justify-content: space-around;
  }

  /* It falls once, and then nothing moves. */
  .ending-confetti i {
    position: relative;
    top: -2em;
    width: 0.6em;
    height: 1.1em;
    background: var(--_yellow);
    box-shadow: 1.4em -3em var(--_red);
    opacity: 0;
    animation: ending-fall 1.7s ease-in;
  }

  .ending-confetti :nth-child(2n) {
    background: var(--_green);
    animation-duration: 2.3s;
  }

  .ending-confetti :nth-child(3n) {
    box-shadow: -2em -2em var(--_blue);
    animation-delay: 0.3s;
  }

  .ending-confetti :nth-child(5n + 1) {
    background: var(--_blue);
    animation-duration: 1.3s;
  }

  @keyframes ending-in {
    from {
      scale: 0.9;
    }
  }

  @keyframes ending-fall {
    0%,
    80% {
      opacity: 1;
    }
    to {
      translate: 0 100cqh;
      rotate: 1 2 3 2turn;
    }
  }

  @container (height < 460px) and (width >= 480px) {
    .ending-card:has(.button) {
      flex-direction: row;
      column-gap: 1.4em;
      width: 42em;
    }

    .ending-summary,
    .ending-next {
      display: flex;
      flex: 1;
      justify-content: safe center;
    }
  }

  /* Here the card scrolls as one, under its main action. */
  @container (height < 460px) and (width < 480px) {
    .ending {
      font-size: 13px;
    }

    .ending-content {
      flex: none;
    }

    .ending-next {
      display: contents;
    }

    .ending-actions {
      position: sticky;
      bottom: 0;
    }
  }
`;
