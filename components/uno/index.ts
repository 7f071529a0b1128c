import { define } from '../shared/define.js';
import { UnoModelElement } from './uno-model.js';

define('uno-model', UnoModelElement);

export * from './view.js';
export { UnoModelElement };
