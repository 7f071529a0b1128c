import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { readElements } from '../../../scripts/lib/elements.mjs';
import { entryPoints, games, inRoot } from '../../../scripts/lib/project.mjs';
import { openPage } from '../../support/browser.mjs';
import { startSite } from '../../support/site.mjs';

const A_REPLAY = inRoot('test/fixtures/replays/uno-classic.json');

const elements = readElements();
const names = (list = []) => list.map(({ name }) => name);
const kitFile = ({ name }) => `${name.replace('/', '-') || 'arcade'}.js`;

const imports = Object.fromEntries(
  entryPoints.map((entry) => [entry.specifier, `/demo/kit/${kitFile(entry)}`]),
);
const LOADS_KIT = new RegExp(
  `(from|import) ['"]arcade-elements|\\b(loader.js|${entryPoints.map(kitFile).join('|')})['"]`,
);

const IN_CDN = /(?:\/cdn\/|\/(?=loader\.js|chunks\/|strings\/))(.+\.js)$/;

/** Runs in the page. */
function unknownMarkup(known) {
  const isGlobal = (name) =>
    /^(aria-|data-|(class|exportparts|tabindex)$)/.test(name) || name in HTMLElement.prototype;
  return [...document.querySelectorAll('*')].flatMap((element) => {
    const tag = element.localName;
    const isUndefined = element instanceof HTMLUnknownElement || element.matches(':not(:defined)');
    if (isUndefined) return [`<${tag}> is not defined.`];
    if (!known[tag]) return [];
    const { attributes, slots } = known[tag];
    return [
      ...element
        .getAttributeNames()
        .filter((name) => !attributes.includes(name) && !isGlobal(name))
        .map((name) => `<${tag}> has no attribute ${name}.`),
      ...[...element.children]
        .filter(({ slot }) => slot && !slots.includes(slot))
        .map(({ slot }) => `<${tag}> has no slot ${slot}.`),
    ];
  });
}

/** Runs in the page. A browser drops what it cannot parse, and says nothing. */
function unsupportedCss(css) {
  const pieces = css.replace(/\/\*.*?\*\//gs, '').match(/[^{};]+[{};]/g) ?? [];
  return pieces.flatMap((piece) => {
    const text = piece.slice(0, -1).trim();
    if (!text || /^(@|from$|to$|\d)/.test(text)) return [];
    const conditions = piece.endsWith('{')
      ? text.split(/,(?![^(]*\))/).map((selector) => `selector(${selector})`)
      : [`(${text})`];
    return conditions.every((condition) => CSS.supports(condition)) ? [] : [`Not CSS: ${text}`];
  });
}

function unknownStyleNames(text) {
  const all = (kind) => elements.flatMap((element) => names(element[kind]));
  const properties = text.match(new RegExp(`--(arcade|${games.join('|')})-[\\w-]+`, 'g')) ?? [];
  const parts = [...text.matchAll(/([\w-]*)::part\((.+?)\)/g)].flatMap(([, tag, list]) => {
    const owner = elements.find(({ tagName }) => tagName === tag);
    const known = owner ? names(owner.cssParts) : all('cssParts');
    return list.split(' ').filter((part) => !known.includes(part));
  });
  return [
    ...properties.filter((name) => !all('cssProperties').includes(name)),
    ...parts.map((part) => `::part(${part})`),
  ].map((name) => `The manifest has no ${name}.`);
}

export async function cssProblems({ code }, test, browser) {
  const { page } = await openPage(test, browser);
  return [...(await page.evaluate(unsupportedCss, code)), ...unknownStyleNames(code)];
}

export async function htmlProblems({ code, given = '' }, test, browser) {
  const html = `<!doctype html>
    <script type="importmap">${JSON.stringify({ imports })}</script>
    ${LOADS_KIT.test(given + code) ? '' : '<script src="arcade.js"></script>'}
    ${given}${code}`;
  const site = await startSite({ pages: { '/': html } });
  test.after(site.close);
  const { page, errors, warnings } = await openPage(test, browser);
  await page.route('**', (route) => {
    const { origin, pathname } = new URL(route.request().url());
    const [, inCdn] = IN_CDN.exec(pathname) ?? [];
    if (inCdn) {
      const headers = { 'access-control-allow-origin': '*' };
      return route.fulfill({ path: inRoot('dist/cdn', inCdn), headers });
    }
    // An example's server never answers, and an example's replay file is a real one.
    const isFetch = route.request().resourceType() === 'fetch';
    if (origin !== site.origin) return isFetch ? undefined : route.abort();
    if (isFetch && pathname.endsWith('.json')) return route.fulfill({ path: A_REPLAY });
    const path = inRoot('demo/kit', posix.basename(pathname));
    return pathname.endsWith('.js') && existsSync(path)
      ? route.fulfill({ path })
      : route.continue();
  });
  await page.goto(site.url());
  if (/loader\.js/.test(html)) {
    const missing = `:is(${elements.map(({ tagName }) => tagName)}):not(:defined)`;
    await page.waitForFunction((selector) => !document.querySelector(selector), missing);
  }
  await page.evaluate(() => new Promise(requestAnimationFrame));

  const known = Object.fromEntries(
    elements.map(({ tagName, attributes, slots }) => [
      tagName,
      { attributes: names(attributes), slots: names(slots) },
    ]),
  );
  const css = [...code.matchAll(/<style>(.*?)<\/style>/gs)].map(([, sheet]) => sheet).join('\n');
  return [
    ...(await page.evaluate(unknownMarkup, known)),
    ...(await page.evaluate(unsupportedCss, css)),
    ...unknownStyleNames(code),
    ...errors,
    ...warnings,
  ];
}
