// Shows each example's own files, so that what you read is what runs.
import { create } from '../dom.js';

for (const link of document.querySelectorAll('.listings a')) {
  const response = await fetch(link.href);
  link.closest('section').append(create('pre', { tabIndex: 0 }, (await response.text()).trim()));
}
