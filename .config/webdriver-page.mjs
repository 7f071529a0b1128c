/** WebDriver's codes for the keys that have no character, by Puppeteer's names. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

const BUTTONS = ['left', 'middle', 'right'];

function keyValue(name) {
  const value = KEYS[name] ?? /^(?:Key|Digit)(.)$/.exec(name)?.[1].toLowerCase() ?? name;
  if ([...value].length > 1) throw new Error(`No WebDriver code is known for the key ${name}.`);
  return value;
}

/** The part of Puppeteer's `Page` that the test runner's commands use, over a WebDriver session. */
export function webDriverPage(request) {
  const perform = (type, actions) =>
    request('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const evaluate = (script) => request('POST', '/execute/async', { script, args: [] });
  const releaseInput = () => request('DELETE', '/actions');

  const key = (type, name) => ({ type, value: keyValue(name) });
  const stroke = (name) => [key('keyDown', name), key('keyUp', name)];
  const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const button = (type, options) => ({ type, button: BUTTONS.indexOf(options?.button ?? 'left') });

  return {
    url: () => request('GET', '/url'),
    goto: (url) => request('POST', '/url', { url }),
    releaseInput,
    keyboard: {
      down: (name) => perform('key', [key('keyDown', name)]),
      up: (name) => perform('key', [key('keyUp', name)]),
      press: (name) => perform('key', stroke(name)),
      type: (text) => perform('key', [...text].flatMap(stroke)),
    },
    mouse: {
      move: (x, y) => perform('pointer', [moveTo(x, y)]),
      down: (options) => perform('pointer', [button('pointerDown', options)]),
      up: (options) => perform('pointer', [button('pointerUp', options)]),
      click: (x, y, options) =>
        perform('pointer', [
          moveTo(x, y),
          button('pointerDown', options),
          button('pointerUp', options),
        ]),
      async reset() {
        await releaseInput();
        await perform('pointer', [moveTo(0, 0)]);
      },
    },
    /** WebDriver sizes the window, so the toolbar is measured and added. */
    async setViewport({ width, height }) {
      for (let tries = 0; tries < 5; tries++) {
        const inner = await evaluate('arguments[0]({ width: innerWidth, height: innerHeight })');
        if (inner.width === width && inner.height === height) return;
        const outer = await request('GET', '/window/rect');
        await request('POST', '/window/rect', {
          width: width + outer.width - inner.width,
          height: height + outer.height - inner.height,
        });
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      throw new Error(`WebKit's window does not take a viewport of ${width} by ${height}.`);
    },
  };
}
