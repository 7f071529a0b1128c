// axe cannot judge words on a gradient, so this reads what lies behind them from a screenshot.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../../demo/embed/games.js';
import { button, choose, sendUno, visit } from './visit.mjs';

/** WCAG's floor for large text. A visitor's own colours are held to that. */
const LEAST_CONTRAST = 3;

/** Runs in the page: each piece of text that is on top, with its colour and its box. */
function findWords({ shadowRoot }) {
  const origin = shadowRoot.host.getBoundingClientRect();
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  const isClipped = (element) =>
    element &&
    (getComputedStyle(element).clipPath === 'inset(50%)' || isClipped(element.parentElement));
  const words = [];
  while (walker.nextNode()) {
    const { data, parentElement: owner } = walker.currentNode;
    if (!data.trim() || owner.closest('[inert], :disabled, svg, [part~=card], .unseen-text'))
      continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const { x, y, width, height } = range.getBoundingClientRect();
    if (!width || !owner.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      continue;
    if (y + height > origin.bottom || isClipped(owner)) continue;
    const box = [x - origin.x, y - origin.y, width, height].map(Math.ceil);
    words.push({ text: data.trim(), color: getComputedStyle(owner).color, box });
  }
  return words;
}

/** Runs in the page: the words whose median contrast with the picture is too low. */
async function findFaint({ words, picture, least }) {
  const image = await createImageBitmap(await (await fetch(picture)).blob());
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
  canvas.drawImage(image, 0, 0);
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  function lightIn(box) {
    const { data } = canvas.getImageData(...box);
    const lights = Array.from({ length: data.length / 4 }, (_, pixel) => {
      const [red, green, blue] = [...data.subarray(4 * pixel, 4 * pixel + 3)].map(linear);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    });
    return lights.sort((a, b) => a - b)[lights.length >> 1];
  }
  return words.flatMap(({ text, color, box }) => {
    canvas.drawImage(image, 0, 0);
    const behind = lightIn(box);
    canvas.fillStyle = color;
    canvas.fillRect(...box);
    const ink = lightIn(box);
    const contrast = Math.max(ink / behind, behind / ink);
    return contrast < least ? [`“${text}” at ${contrast.toFixed(1)}`] : [];
  });
}

async function faintWords(page, view) {
  const words = await view.evaluate(findWords);
  assert.ok(words.length > 1);
  const style = '* { -webkit-text-fill-color: #0000 !important; text-shadow: none !important }';
  const picture = `data:image/png;base64,${(await view.screenshot({ style })).toString('base64')}`;
  return page.evaluate(findFaint, { words, picture, least: LEAST_CONTRAST });
}

const SCREENS = [
  ['simon', 'first screen', () => {}],
  ['debris', 'title', () => {}],
  [
    'debris',
    'pause',
    async (page) => {
      await button(page, 'Start').click();
      await page.keyboard.press('Escape');
    },
  ],
  ['uno', 'table', () => {}],
  ['uno', 'main menu', (page) => sendUno(page, { type: 'leave' })],
  ['uno', 'menu', (page) => button(page, 'Menu').click()],
];

for (const theme of ['Default', 'Neon', 'Paper']) {
  for (const [game, screen, open] of SCREENS) {
    test(`${theme}: the ${screen} of ${game} can be read in any colour that is picked`, async (context) => {
      const viewport = { width: 1400, height: 900 };
      const { page } = await visit(context, `embed.html?game=${game}`, { viewport });
      await choose(page, theme);
      await page.getByLabel('Seed').fill('1');
      await open(page);
      const faint = [];
      for (const { label } of GAMES[game].colors.filter(({ ink }) => ink)) {
        for (const color of ['#101828', '#fdf3d8']) {
          await page.getByLabel(label, { exact: true }).fill(color);
          const found = await faintWords(page, page.locator(GAMES[game].view));
          faint.push(...found.map((words) => `${label} ${color}: ${words}`));
        }
        await button(page, 'Reset colours').click();
      }
      assert.deepEqual(faint, []);
    });
  }
}
