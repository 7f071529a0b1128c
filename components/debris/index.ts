import { define } from '../shared/define.js';
import { DebrisModelElement } from './debris-model.js';

define('debris-model', DebrisModelElement);

export { DebrisModelElement };
export * from './view.js';
