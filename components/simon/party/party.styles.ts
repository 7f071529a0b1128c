import { css } from 'lit';

/** Sizes are in em, so that one font size carries the party from a phone to a television. */
export const partyStyles = css`
  .party {
    display: grid;
    grid-template:
      'heading mute' minmax(44px, auto)
      'detail detail' 3em
      'well well' minmax(0, 1fr)
      'controls controls' auto
      'tape tape' auto
      'roster roster' auto / minmax(0, 1fr) 44px;
    align-items: center;
    column-gap: 12px;
    height: 100%;
    padding: clamp(10px, 3.5cqmin, 48px);
    font-size: clamp(13px, min(3.7cqw, 2.7cqh), 32px);
  }

  .party .heading h2 {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 1;
    overflow: hidden;
    font-size: min(1.8em, 7cqw);
    line-height: 1.25;
  }

  .party .detail {
    -webkit-line-clamp: 2;
    font-size: 1em;
  }

  .party .controls {
    flex-wrap: nowrap;
    min-height: 1.6em;
    margin-top: 0.6em;
  }

  .party .tape {
    height: 2.9em;
    margin-top: 0.4em;
  }

  .party .print b {
    font-size: 1.6em;
  }

  .party .blank {
    font-size: max(12px, 0.85em);
  }

  .party.over > :not(.well) {
    visibility: hidden;
  }

  /* Bright pads ask to be pressed, so they are dim while they cannot be. */
  .party .console:not(.live, :has(.hub .button)) .pad:not(.lit, .expected) {
    filter: brightness(0.6);
  }

  /* On a shared screen, nothing may show which pad is being pressed. */
  .shared .pad:is(:hover, :active):not(:focus-visible) {
    outline: none;
  }

  .shared .pad:active {
    scale: none;
  }

  .party .round b {
    font-size: max(18px, 13cqmin);
  }

  .party .hub:has(.button) .round b {
    font-size: max(18px, 9cqmin);
  }

  .moves {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: min(0.35em, 1%);
    min-width: 0;
  }

  .moves i {
    flex: 0 1 2.4em;
    height: 0.8em;
    border: 1px solid var(--_border);
    border-radius: 0.4em;
    background: var(--_raised);
  }

  .moves .shown {
    background: var(--_muted);
  }

  .moves .pressed {
    background: var(--_green);
    animation: party-pop 0.2s ease-out;
  }

  .moves .wrong {
    border: 2px dashed var(--_text);
  }

  .roster {
    --face: 2.9em;
    display: flex;
    flex-wrap: wrap;
    grid-area: roster;
    justify-content: center;
    row-gap: 0.3em;
    margin-top: 0.9em;
    padding: 0;
    list-style: none;
  }

  .roster.many {
    --face: 2.2em;
  }

  .player {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.15em;
    width: 20%;
  }

  .party .name,
  .results .name {
    max-width: 100%;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .player .name {
    padding: 0 0.4em;
    border-radius: 1em;
    font-size: max(11px, 0.8em);
  }

  .player.you .name {
    outline: 1px solid transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .player .face {
    transition:
      opacity 0.4s,
      scale 0.4s;
  }

  .player.you .face {
    box-shadow:
      0 0 0 1px var(--_surface),
      0 0 0 3px var(--_accent);
  }

  .player.away .face {
    opacity: 0.6;
  }

  .player.out .face {
    opacity: 0.4;
    scale: 0.8;
  }

  .player.out:not(.you) .name {
    color: var(--_muted);
    font-weight: 400;
  }

  .mark {
    position: absolute;
    top: -0.25em;
    left: calc(50% + var(--face) * 0.2);
    width: calc(var(--face) * 0.5);
    min-width: 17px;
    border-radius: 50%;
    background: var(--_text);
    box-shadow: 0 0 0 2px var(--_surface);
    fill: none;
    stroke: var(--_surface);
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }

  .mark.answered {
    stroke-width: 2;
  }

  .mark:is(.answering, .out, .passed) {
    background: var(--_border);
    stroke: var(--_text);
  }

  .mark:is(.right, .wrong) {
    background: var(--_green);
    stroke: #fff;
    animation: party-pop 0.3s ease-out;
  }

  .mark.wrong {
    background: var(--_red);
  }

  .reveal {
    --face: 24cqmin;
    position: absolute;
    top: 50%;
    left: 50%;
    width: min(100%, 96cqmin);
    padding: 5cqmin;
    translate: -50% -50%;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 2cqmin 8cqmin #0008;
    font-size: max(15px, 8cqmin);
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
    animation: party-pop 0.3s ease-out;
  }

  .reveal:has(.face:nth-child(4)) {
    --face: 14cqmin;
    font-size: max(13px, 5.5cqmin);
  }

  .reveal p,
  .winners {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em;
    margin-bottom: 0.4em;
  }

  /* It must not cut into the last flash. */
  .curtain {
    animation: party-fade 0.2s 0.2s backwards;
  }

  .curtain .dialog {
    --face: clamp(48px, 24cqmin, 160px);
    align-items: center;
  }

  .curtain .face {
    order: -1;
  }

  .results {
    --face: 1.7em;
    outline-offset: -3px;
  }

  .winners {
    --face: clamp(40px, 16cqh, 6em);
    margin: 0;
  }

  .winners:has(> :nth-child(4)) {
    --face: 2.4em;
  }

  .results .column {
    padding-inline: 0.6em;
    color: var(--_muted);
    font-size: 0.8em;
    text-align: end;
  }

  .results ol {
    padding: 0;
    list-style: none;
  }

  .results li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    margin-bottom: 0.15em;
    padding: 0.15em 0.6em;
    break-inside: avoid;
    border-radius: 0.6em;
    text-align: start;
  }

  .results .you {
    box-shadow: inset 0 0 0 2px var(--_border);
  }

  .results .won {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .results .place {
    min-width: 1.2em;
  }

  .results b {
    margin-inline-start: auto;
  }

  .party-ending .tape {
    margin-top: 0.6em;
  }

  @keyframes party-fade {
    from {
      opacity: 0;
    }
  }

  @keyframes party-pop {
    from {
      scale: 0.5;
    }
  }

  @media (forced-colors: active) {
    .moves :is(.shown, .pressed) {
      background: CanvasText;
    }
  }

  @container (aspect-ratio > 1.15) {
    .party {
      grid-template:
        'well . .' 1fr
        'well heading mute' auto
        'well detail detail' 3em
        'well controls controls' auto
        'well tape tape' auto
        'well roster roster' auto
        'well . .' 1fr / min(100cqh, 50%) minmax(0, 24em) 44px;
      justify-content: center;
      font-size: clamp(12px, min(1.9cqw, 4.2cqh), 40px);
    }

    .party .well {
      margin-inline-end: 1em;
    }

    .party .controls {
      margin-top: 0;
    }
  }

  @container (width >= 600px) {
    .party-ending.many .ending-card {
      width: 42em;
    }

    .party-ending.many ol {
      columns: 16em 2;
    }
  }

  @container (height < 380px) or ((height < 560px) and (width < 600px)) {
    .many .winners {
      display: none;
    }
  }

  /* In a small box, the pads need the room more than the tape does. */
  @container (height < 270px) or ((height < 460px) and (aspect-ratio <= 1.15)) {
    .party .tape,
    .party .many .name {
      display: none;
    }
  }
`;
