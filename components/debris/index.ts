import { define } from '../shared/define.js';
import { DebrisModel } from './debris-model.js';

define('debris-model', DebrisModel);

export { DebrisModel };
export * from './view.js';
