import { define } from '../shared/define.js';
import { SimonModelElement } from './simon-model.js';

define('simon-model', SimonModelElement);

export * from './view.js';
export { SimonModelElement };
