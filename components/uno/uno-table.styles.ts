import { css } from 'lit';
import { dialogStyles, themeStyles } from '../../kit/elements.js';
import { cardStyles } from './cards/card.styles.js';
import { buttonStyles } from './common/button.styles.js';
import { logStyles } from './common/log.styles.js';
import { playerNameStyles } from './common/player-name.styles.js';
import { sheetStyles } from './common/sheet.styles.js';
import { curtainStyles } from './curtain/curtain.styles.js';
import { menusStyles } from './menu/menus.styles.js';
import { actionsStyles } from './play/actions.styles.js';
import { barStyles } from './play/bar.styles.js';
import { flightsStyles } from './play/flights.styles.js';
import { handStyles } from './play/hand.styles.js';
import { pickersStyles } from './play/pickers.styles.js';
import { pilesStyles } from './play/piles.styles.js';
import { popUpsStyles } from './play/pop-ups.styles.js';
import { seatsStyles } from './play/seats.styles.js';
import { tableStyles } from './play/table.styles.js';
import { resultsStyles } from './results/results.styles.js';
import { rulesPageStyles } from './rules/rules-page.styles.js';
import { mixFormStyles } from './setup/mix-form.styles.js';
import { setupFormStyles } from './setup/setup-form.styles.js';

/** The stage, and what all its screens share. */
const stageStyles = css`
  :host {
    width: 900px;
    height: 640px;
    --_felt: var(--arcade-felt, #14603f);
    --_on-felt: var(--arcade-on-felt, #fff);
    /* Black under light ink and white under dark, so that shading never costs contrast. */
    --_shade: oklch(from var(--_on-felt) clamp(0, (0.6 - l) * 1000, 1) 0 0);
    --_felt-well: color-mix(in srgb, var(--_felt) 62%, var(--_shade));
    --_paper: var(--arcade-card, #fffdf7);
  }

  /* A phone on its side. */
  @media (orientation: landscape) and (height < 500px) {
    :host {
      height: max(300px, 100svh);
    }
  }

  /* A pixel that grows on a screen as large as a television. */
  .stage {
    --px: 1px;
    overflow-wrap: anywhere;
  }

  @container (min-width: 1300px) and (min-height: 850px) {
    .stage > * {
      --px: 1.25px;
    }
  }

  @container (min-width: 1600px) and (min-height: 1000px) {
    .stage > * {
      --px: 1.5px;
    }
  }

  @container (min-width: 3000px) and (min-height: 1900px) {
    .stage > * {
      --px: 3px;
    }
  }

  .cloth {
    position: absolute;
    inset: 0;
    z-index: -1;
    background:
      radial-gradient(
        120% 90% at 50% 38%,
        #ffffff14,
        #0000 45%,
        rgb(from var(--_shade) r g b / 0.47)
      ),
      repeating-conic-gradient(#0000000d 0 25%, #0000 0 50%) 0 0 / 4px 4px,
      var(--_felt);
  }

  .bar,
  .table,
  .main-menu {
    color: var(--_on-felt);
  }

  :is(.bar, .dock, .middle, .main-menu) :focus-visible {
    outline-color: var(--arcade-focus, var(--_on-felt));
  }

  @keyframes pop {
    from {
      scale: 0.6;
    }
  }

  .dialog .actions:not(:has(*)) {
    display: none;
  }
`;

export const unoTableStyles = [
  themeStyles,
  dialogStyles,
  stageStyles,
  cardStyles,
  buttonStyles,
  logStyles,
  playerNameStyles,
  sheetStyles,
  tableStyles,
  seatsStyles,
  pilesStyles,
  handStyles,
  actionsStyles,
  barStyles,
  flightsStyles,
  popUpsStyles,
  pickersStyles,
  curtainStyles,
  resultsStyles,
  menusStyles,
  rulesPageStyles,
  mixFormStyles,
  setupFormStyles,
];
