import { define } from '../../kit/elements/define.js';
import { ArcadeReplayActions } from './arcade-replay-actions.js';
import { ArcadeReplay } from './player/arcade-replay.js';
import { ArcadeReplayShare } from './sharing/arcade-replay-share.js';
import { openLinks } from './sharing/page-link.js';

define('arcade-replay', ArcadeReplay);
define('arcade-replay-share', ArcadeReplayShare);
define('arcade-replay-actions', ArcadeReplayActions);

// Of two copies on a page, only the one whose elements are in use.
if (globalThis.document && customElements.get('arcade-replay') === ArcadeReplay) openLinks();

export type { ChannelEventMap } from '../../channels/events.js';
export type { Replay } from '../../channels/replay.js';
export type { ReplayProblem } from './player/loader.js';
export { replayFromLink, replayToLink } from './sharing/link.js';
export type { ReplayStrings } from './strings.js';
export { ArcadeReplay };
