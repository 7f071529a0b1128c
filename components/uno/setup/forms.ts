// The New game form, its rules half and the Rules page. They are fetched apart from the table.
import { lookPickerStyles } from '../../../kit/elements.js';
import { rulesPageStyles } from '../rules/rules-page.styles.js';
import { mixFormStyles } from './mix-form.styles.js';
import { setupFormStyles } from './setup-form.styles.js';

export { renderRulebook, renderRules } from '../rules/rules-page.js';
export { renderCustomise, renderMixes, renderNumbers, summarise } from './mix-form.js';
export { renderSetupForm } from './setup-form.js';

export const styles = [rulesPageStyles, mixFormStyles, lookPickerStyles, setupFormStyles];
