import { mkdir, writeFile } from 'node:fs/promises';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import {
  getVsCodeCssCustomData,
  getVsCodeHtmlCustomData,
} from 'custom-element-vs-code-integration';
import { inRoot, readJson } from './project.mjs';

const FILES = {
  'vscode.html-custom-data.json': getVsCodeHtmlCustomData,
  'vscode.css-custom-data.json': getVsCodeCssCustomData,
  'web-types.json': getWebTypesData,
};

/** `dist/editors/`: the manifest in the forms from which editors complete HTML and CSS. */
export async function writeEditorData() {
  const manifest = readJson(inRoot('custom-elements.json'));
  await mkdir(inRoot('dist/editors'), { recursive: true });
  for (const [name, convert] of Object.entries(FILES)) {
    await writeFile(inRoot('dist/editors', name), convert(manifest, {}));
  }
}
