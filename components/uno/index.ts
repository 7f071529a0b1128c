import { define } from '../../kit/elements.js';
import { UnoModelElement } from './uno-model.js';

define('uno-model', UnoModelElement);

export * from './view.js';
export { UnoModelElement };
