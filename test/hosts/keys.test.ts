import { expect } from '@open-wc/testing';
import { controlledClock, drawn } from '../support/clock.js';
import { sendKeys } from '../support/commands.js';
import { GAMES, join, mount, part, sandbox, tidyAfterEach } from '../support/games.js';
import { click } from '../support/pointer.js';

const [, debris, uno] = GAMES;

describe('Keys on a host page', () => {
  const clock = controlledClock();
  tidyAfterEach();

  /** A game that is ready for its key, and has the focus. */
  async function ready(kind, around) {
    const mounted = await mount(kind, { around });
    mounted.page.querySelector('dialog')?.showModal();
    await drawn();
    kind.begin(mounted.line);
    await clock.tickAsync(kind.settleMs);
    mounted.view.focus();
    mounted.line.heard.intent.length = 0;
    return mounted;
  }

  const sent = (line) => line.heard.intent.map(({ type }) => type);

  /** The keys that get to the page's own shortcuts with their default action left. */
  function shortcutsOf(page) {
    const keys = [];
    page.addEventListener('keydown', (event) => event.defaultPrevented || keys.push(event.key));
    return keys;
  }

  for (const kind of GAMES) {
    const { game, tag } = kind;
    const { press, sends } = kind.key;

    it(`${game} takes its key while it has the focus, and keeps it from the page`, async () => {
      const { page, line } = await ready(kind);
      const shortcuts = shortcutsOf(page);
      await sendKeys({ press });
      expect(sent(line)).to.include(sends);
      expect(shortcuts).to.eql([]);
    });

    it(`${game} leaves a text field alone`, async () => {
      const { page, line } = await ready(kind, '<input>$');
      const field = page.querySelector('input');
      field.focus();
      await sendKeys({ type: `${press} ${press}` });
      expect(field.value).to.equal(`${press} ${press}`);
      expect(sent(line)).not.to.include(sends);
    });

    it(`${game} leaves alone the keys of a second game`, async () => {
      const { page, line } = await ready(kind);
      page.insertAdjacentHTML('beforeend', `<${game}-model><${tag}></${tag}></${game}-model>`);
      Object.assign(page.lastChild.firstChild.style, { position: 'fixed', top: 0 });
      const second = join(page.lastChild, game);
      await drawn();
      kind.begin(second);
      await clock.tickAsync(kind.settleMs);
      page.lastChild.firstChild.focus();
      await sendKeys({ press });
      expect(sent(second)).to.include(sends);
      expect(sent(line)).not.to.include(sends);
    });

    it(`${game} lets modified keys through`, async () => {
      const { page, view, line } = await ready(kind);
      const shortcuts = shortcutsOf(page);
      // Made up, since the real ones reload the page and bookmark it.
      for (const modifier of ['ctrlKey', 'metaKey', 'altKey']) {
        const key = { key: press, code: `Key${press.toUpperCase()}`, [modifier]: true };
        const reach = { bubbles: true, composed: true, cancelable: true };
        view.shadowRoot.activeElement.dispatchEvent(
          new KeyboardEvent('keydown', { ...key, ...reach }),
        );
      }
      expect(shortcuts).to.eql([press, press, press]);
      expect(sent(line)).to.eql([]);
    });

    it(`${game} lets Tab lead out`, async () => {
      const { page, view } = await ready(kind, '$<input>');
      for (let stop = 0; stop < 12 && document.activeElement === view; stop++) {
        await sendKeys({ press: 'Tab' });
      }
      expect(document.activeElement === page.lastChild).to.be.true;
    });

    it(`${game} never submits or resets a form around it`, async () => {
      const { page, view, line } = await mount(kind, { around: '<form>$<button></button></form>' });
      const submitted = sandbox.spy((event) => event.preventDefault());
      for (const type of ['submit', 'reset']) page.addEventListener(type, submitted);
      await click(part(view, 'mute'));
      view.focus();
      await sendKeys({ press: 'Enter' });
      // Uno is on its New game form by now, where Enter in a field deals.
      const field = view.shadowRoot.querySelector('[role=dialog] input');
      if (field) await click(field);
      await sendKeys({ press: 'Enter' });
      expect(line.state.phase).not.to.equal(kind.firstPhase);
      expect(submitted.called).to.be.false;
      expect([...new FormData(page.firstChild)]).to.eql([]);
    });

    it(`${game} plays in a modal dialog`, async () => {
      const { line } = await ready(kind, '<dialog>$</dialog>');
      await sendKeys({ press });
      expect(sent(line)).to.include(sends);
    });
  }

  for (const kind of [debris, uno]) {
    it(`Esc opens and shuts the menu of ${kind.game}, and not the host’s dialog`, async () => {
      const { page, view } = await ready(kind, '<dialog>$</dialog>');
      for (const hasMenu of [true, false]) {
        await sendKeys({ press: 'Escape' });
        await drawn();
        expect(!!part(view, 'dialog')).to.equal(hasMenu);
        expect(page.firstChild.open).to.be.true;
      }
    });
  }

  for (const kind of GAMES) {
    it(`Esc on the first screen of ${kind.game} is the page’s`, async () => {
      const { page, view } = await mount(kind);
      const shortcuts = shortcutsOf(page);
      view.focus();
      await sendKeys({ press: 'Escape' });
      expect(shortcuts).to.eql(['Escape']);
    });
  }
});
