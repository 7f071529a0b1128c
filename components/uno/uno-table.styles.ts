import { css } from 'lit';
import { standingsStyles, tableStyles } from '../../kit/cards.js';
import { dialogStyles, themeStyles } from '../../kit/elements.js';
import { unoCardStyles } from './cards/card.styles.js';
import { logStyles } from './common/log.styles.js';
import { playerNameStyles } from './common/player-name.styles.js';
import { curtainStyles } from './curtain/curtain.styles.js';
import { menusStyles } from './menu/menus.styles.js';
import { actionsStyles } from './play/actions.styles.js';
import { pickersStyles } from './play/pickers.styles.js';
import { pilesStyles } from './play/piles.styles.js';
import { popUpsStyles } from './play/pop-ups.styles.js';
import { seatsStyles } from './play/seats.styles.js';
import { resultsStyles } from './results/results.styles.js';

/** What all the screens share. */
const stageStyles = css`
  .main-menu {
    color: var(--_on-felt);
  }

  .main-menu :focus-visible {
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
  tableStyles,
  standingsStyles,
  stageStyles,
  unoCardStyles,
  logStyles,
  playerNameStyles,
  seatsStyles,
  pilesStyles,
  actionsStyles,
  popUpsStyles,
  pickersStyles,
  curtainStyles,
  resultsStyles,
  menusStyles,
];
