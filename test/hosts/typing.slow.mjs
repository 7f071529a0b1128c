// Other layouts and input methods. Only the browser's own protocol can type with these.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KIT, startHost, VIEWS } from './pages.mjs';

const { visit } = await startHost();

const POSITION = JSON.stringify({ hands: [['blue-1', 'blue-3'], ['blue-2']], top: 'red-5' });

async function open(t, game, options = '') {
  const { page } = await visit(
    t,
    `${KIT}<${game}-model ${options}><${VIEWS[game]} autofocus></${VIEWS[game]}></${game}-model>
    <script>
      const intents = [];
      const shortcuts = [];
      addEventListener('${game}-intent', ({ detail }) => intents.push(detail), true);
      for (const type of ['keydown', 'keypress', 'keyup']) {
        document.addEventListener(type, ({ key }) => shortcuts.push(key));
      }
    </script>`,
  );
  const devTools = await page.context().newCDPSession(page);
  async function press(key) {
    for (const type of ['keyDown', 'keyUp']) {
      await devTools.send('Input.dispatchKeyEvent', { type, ...key });
    }
  }
  return { page, devTools, press };
}

for (const [game, options, ready, keys, isAnswer] of [
  ['simon', '', '[part~=red]:enabled', { Russian: 'к', Greek: 'ρ', code: 'KeyR' }, 'pad'],
  ['debris', '', '[part~=pause]', { Russian: 'я', Greek: 'ζ', code: 'KeyZ' }, 'fire'],
  [
    'uno',
    `players="Ann, Bo:easy" position='${POSITION}'`,
    '[part~=hand]',
    { Russian: 'в', Greek: 'δ', code: 'KeyD' },
    'type',
  ],
]) {
  for (const layout of ['Russian', 'Greek']) {
    test(`${game} takes its letter keys on a ${layout} layout`, async (t) => {
      const { page, press } = await open(t, game, options);
      if (game !== 'uno') await page.getByRole('button', { name: 'Start', exact: true }).click();
      await page.locator(ready).waitFor();
      await page.evaluate('intents.length = 0');
      await press({ key: keys[layout], code: keys.code });
      const [intent] = await page.evaluate('intents');
      assert.equal(intent[isAnswer], { simon: 'red', debris: true, uno: 'draw' }[game]);
    });
  }
}

async function openNameField(t) {
  const opened = await open(t, 'uno');
  await opened.page.getByRole('button', { name: 'New game' }).click();
  const field = opened.page.getByRole('textbox').first();
  await field.fill('');
  return { ...opened, field };
}

test('no shortcut of the page fires while a player types a name', async (t) => {
  const { page, field } = await openNameField(t);
  await page.evaluate('shortcuts.length = 0');
  await page.keyboard.type('Du c/?');
  await page.keyboard.press('ArrowLeft');
  assert.equal(await field.inputValue(), 'Du c/?');
  assert.deepEqual(await page.evaluate('shortcuts'), []);
});

for (const key of ['Enter', 'Escape']) {
  test(`the ${key} that ends an input method’s word leaves the form open`, async (t) => {
    const { page, devTools, press, field } = await openNameField(t);
    await devTools.send('Input.imeSetComposition', {
      text: 'はな',
      selectionStart: 2,
      selectionEnd: 2,
    });
    // Chromium and Firefox report the key during the composition, and Safari after it.
    await press({ key, code: key, windowsVirtualKeyCode: 229 });
    await devTools.send('Input.insertText', { text: '花' });
    await press({ key, code: key, windowsVirtualKeyCode: 229 });
    assert.equal(await field.inputValue(), '花');
    assert.deepEqual(await page.evaluate('intents'), []);
  });
}
