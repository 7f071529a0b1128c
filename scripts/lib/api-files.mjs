import { createApiReport } from './api-report.mjs';
import { createElementReference } from './element-reference.mjs';
import { readElements } from './elements.mjs';

/** The committed files that are made from the build, each with the function that gives its text. */
export const API_FILES = {
  'test/package/api-report.txt': () => createApiReport(readElements()),
  'docs/elements.md': () => createElementReference(readElements()),
};
