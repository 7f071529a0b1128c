import { create } from '../dom.js';
import { GAMES } from './games.js';
import { stringsFile } from './snippet.js';

const stringsAddresses = new Map();

/** A page opened from disk may not import a module, so the tables are offered as a plain script. */
async function stringsAsScript(language) {
  const module = await (await fetch(`kit/strings-${language}.js`)).text();
  const body = module.replace(
    /export\s*\{(.+?)\};?\s*$/s,
    (_, names) => `return {${names.replace(/([\w$]+) as (\w+)/g, '$2: $1')}};`,
  );
  const script = `var arcadeStrings = (() => {\n${body}\n})();\n`;
  return URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
}

const link = (name, href) =>
  create('a', { className: 'button', download: name, href }, `Download ${name}`);

/** A link for each file that the snippet needs. */
export async function downloadLinks({ game, modelAttributes, theme, language }) {
  const links = [link(`${game}.js`, `kit/${game}.js`)];
  const { addOn } = GAMES[game];
  if (addOn && modelAttributes.players) links.push(link(addOn, `kit/${addOn}`));
  if (theme) links.push(link(`${theme}.css`, `themes/${theme}.css`));
  if (language) {
    if (!stringsAddresses.has(language)) {
      stringsAddresses.set(language, await stringsAsScript(language));
    }
    links.push(link(stringsFile(language), stringsAddresses.get(language)));
  }
  return links;
}
