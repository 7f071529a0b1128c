import { define } from '../../kit/elements.js';
import { SimonModelElement } from './simon-model.js';

define('simon-model', SimonModelElement);

export * from './view.js';
export { SimonModelElement };
