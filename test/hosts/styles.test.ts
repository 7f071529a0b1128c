import { expect } from '@open-wc/testing';
import { controlledClock, drawn } from '../support/clock.js';
import { sendMouse } from '../support/commands.js';
import { GAMES, mount, part, tidyAfterEach, VIEWS } from '../support/games.js';

const [simon, debris, uno] = GAMES;

const LOUD_TEXT = {
  font: 'italic small-caps 900 31px/3 serif',
  color: 'lime',
  'letter-spacing': '4px',
  'word-spacing': '9px',
  'text-transform': 'uppercase',
  'text-align': 'right',
  'text-align-last': 'justify',
  'text-indent': '40px',
  'text-shadow': '2px 2px red',
  'white-space': 'pre',
  'word-break': 'break-all',
  'overflow-wrap': 'anywhere',
  hyphens: 'auto',
  cursor: 'wait',
  stroke: 'red',
  '-webkit-text-stroke': '2px red',
  '-webkit-text-fill-color': 'transparent',
};

/** An element's box in its view, with animations at their end. */
function boxOf(view, element) {
  for (const animation of view.shadowRoot.getAnimations()) animation.finish();
  const [box, frame] = [element.getBoundingClientRect(), view.getBoundingClientRect()];
  return [box.x - frame.x, box.y - frame.y, box.width, box.height].map(Math.round);
}

function lookOf(view) {
  const shown = [...view.shadowRoot.querySelectorAll('.stage *')].filter(
    (element) => element.getClientRects().length,
  );
  return shown.map((element) => {
    const box = boxOf(view, element);
    const style = getComputedStyle(element);
    const text = Object.keys(LOUD_TEXT).map((name) => style.getPropertyValue(name));
    return [element.localName, box, text].join();
  });
}

describe('A host’s styles', () => {
  const clock = controlledClock();
  tidyAfterEach();
  afterEach(() => document.documentElement.removeAttribute('style'));

  async function begun(kind, around) {
    const mounted = await mount(kind, { around, model: 'seed="1"' });
    kind.begin(mounted.line);
    await clock.tickAsync(kind.settleMs);
    await drawn();
    for (const animation of mounted.view.shadowRoot.getAnimations()) animation.finish();
    await drawn();
    return mounted;
  }

  for (const kind of VIEWS) {
    for (const [screen, open] of Object.entries({ 'first screen': mount, game: begun })) {
      it(`for text, and its root font size, leave the ${screen} of <${kind.tag}> as it is`, async () => {
        const { page, view } = await open(kind);
        const plain = lookOf(view);
        document.documentElement.style.fontSize = '10px';
        for (const [name, value] of Object.entries(LOUD_TEXT)) page.style.setProperty(name, value);
        await drawn();
        expect(plain).not.to.be.empty;
        lookOf(view).forEach((look, index) => expect(look).to.equal(plain[index]));
      });
    }

    it(`do not reach <${kind.tag}> through custom properties of the host’s own`, async () => {
      const { page, view } = await begun(kind);
      const plain = lookOf(view);
      const rules = view.shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
      const css = rules.map((rule) => rule.cssText).join();
      // Names that begin `--_` are the kit's, as are the tokens.
      for (const [name] of css.matchAll(/--(?!_|arcade-)[\w-]+/g))
        page.style.setProperty(name, 'lime');
      await drawn();
      lookOf(view).forEach((look, index) => expect(look).to.equal(plain[index]));
    });

    it(`can still hide <${kind.tag}>, darken it and make it ignore the pointer`, async () => {
      const around = '<p style="visibility:hidden; color-scheme:dark; pointer-events:none">$</p>';
      const { view } = await mount(kind, { around });
      const { visibility, colorScheme, pointerEvents } = getComputedStyle(part(view, 'stage'));
      expect([visibility, colorScheme, pointerEvents]).to.eql(['hidden', 'dark', 'none']);
    });

    it(`start <${kind.tag}> in display: none, then give it a box, which it fills`, async () => {
      const { page, view } = await mount(kind, { around: '<div hidden>$</div>' });
      page.firstChild.hidden = false;
      for (const [width, height] of [
        [400, 300],
        [320, 240],
      ]) {
        Object.assign(view.style, { width: `${width}px`, height: `${height}px` });
        await drawn();
        expect(boxOf(view, part(view, 'stage'))).to.eql([0, 0, width, height]);
        if (kind === debris) expect(part(view, 'field').width).to.equal(width * devicePixelRatio);
      }
    });
  }

  for (const [kind, geometry, words] of [
    [simon, '[part~=pad], [part~=tape]', 'detail'],
    [debris, 'canvas, [part~=lives]', 'banner'],
    [uno, '.opponents [part~=seat], [part~=draw-pile], [part~=ring], [part~=hand] > *', 'prompt'],
  ]) {
    it(`that are right-to-left turn the text of ${kind.game}, and not its geometry`, async () => {
      const { page, view, line } = await begun(kind);
      if (kind === uno) {
        const players = ['Ann', 'Bo', 'Cy', 'Di'].map((name, seat) => ({
          name,
          ...(seat && { bot: 'easy' }),
        }));
        line.send({ type: 'new-match', options: { players, seed: 1 } });
        // Tall enough to need no scroll bar, which would change sides.
        view.style.height = '640px';
        await drawn();
      }
      const places = () =>
        [...view.shadowRoot.querySelectorAll(geometry)].map((element) => boxOf(view, element));
      const leftToRight = places();
      page.dir = 'rtl';
      await drawn();
      expect(leftToRight).not.to.be.empty;
      expect(places()).to.eql(leftToRight);
      expect(getComputedStyle(part(view, words)).direction).to.equal('rtl');
    });
  }

  /** Whether the last sign of a view's first sentence stands to the right of its first word. */
  function endsOnTheRight(view) {
    const texts = document.createTreeWalker(part(view, 'stage'), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode as Text;
      const sentence = /(?<=^|\s)\S+[.…]\s*$/.exec(node.data);
      if (!sentence || !node.parentElement.checkVisibility()) continue;
      const leftOf = (offset) => {
        const range = new Range();
        range.setStart(node, offset);
        range.setEnd(node, offset + 1);
        return range.getBoundingClientRect().left;
      };
      return leftOf(node.data.trimEnd().length - 1) > leftOf(sentence.index);
    }
  }

  for (const kind of VIEWS) {
    it(`that are right-to-left leave the full stops of <${kind.tag}> after its English`, async () => {
      const { view } = await mount(kind, {
        around: '<div dir="rtl">$</div>',
        view: 'channel="none"',
      });
      expect(endsOnTheRight(view)).to.be.true;
      view.strings = { waiting: 'ממתין למשחק…' };
      await view.updateComplete;
      expect(endsOnTheRight(view)).to.be.false;
    });
  }

  const TRANSFORMED = '<div style="transform: translate(30px, 20px) scale(0.6)">$</div>';

  it('transform an ancestor, and the ship still turns to the mouse', async () => {
    const { page, view, line } = await begun(debris, TRANSFORMED);
    page.style.paddingTop = '70px';
    await drawn();
    const { x, y, width, height } = part(view, 'field').getBoundingClientRect();
    const position = [x + width / 2 - height / 4, y + height * 0.75].map(Math.round);
    await sendMouse({ type: 'move', position });
    await sendMouse({ type: 'down' });
    await clock.tickAsync(1000);
    expect(line.state.ship.angle).to.be.closeTo(0.75 * Math.PI, 0.1);
  });

  it('transform an ancestor, and a card still flies from the draw pile', async () => {
    const { page, view, line } = await begun(uno, TRANSFORMED);
    page.style.paddingTop = '70px';
    line.send({ type: 'draw', seat: 0 });
    await view.updateComplete;
    const card = view.shadowRoot.querySelector('.flights > *');
    const [flight] = card.getAnimations();
    flight.pause();
    flight.currentTime = 0;
    const [from, pile] = [card, part(view, 'draw-pile')].map((it) => it.getBoundingClientRect());
    expect(from.x + from.width / 2).to.be.closeTo(pile.x + pile.width / 2, 2);
    expect(from.y + from.height / 2).to.be.closeTo(pile.y + pile.height / 2, 2);
  });
});
