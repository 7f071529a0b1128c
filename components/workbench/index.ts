import { define } from '../../kit/elements/define.js';
import { ArcadeWorkbench } from './arcade-workbench.js';

export { ArcadeWorkbench };
export type { Run } from './run.js';

define('arcade-workbench', ArcadeWorkbench);

declare global {
  interface HTMLElementTagNameMap {
    'arcade-workbench': ArcadeWorkbench;
  }
}
