import { define } from '../../kit/elements.js';
import { DebrisModelElement } from './debris-model.js';

define('debris-model', DebrisModelElement);

export { DebrisModelElement };
export * from './view.js';
