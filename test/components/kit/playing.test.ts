import { expect, fixtureSync } from '@open-wc/testing';
import { controlledClock, drawn } from '../../support/clock.js';
import {
  BOX,
  GAMES,
  join,
  mount,
  ownModel,
  part,
  sandbox,
  tidyAfterEach,
} from '../../support/games.js';
import { click } from '../../support/pointer.js';

for (const kind of GAMES) {
  const { game, tag } = kind;

  describe(`<${tag}>`, () => {
    const clock = controlledClock();
    tidyAfterEach();

    const focusedWords = (view) => view.shadowRoot.activeElement?.textContent.trim();
    const isMuted = (view) => part(view, 'mute').getAttribute('aria-pressed') === 'true';

    it('alone, tells the document once that the game is over', async () => {
      const view = fixtureSync(`<${tag} style="${BOX}"></${tag}>`);
      await drawn();
      const heard = sandbox.spy((event) => [event.target, event.detail]);
      document.addEventListener('game-over', heard);
      await kind.end(join(ownModel(view, game), game), clock);
      document.removeEventListener('game-over', heard);

      expect(heard.callCount).to.equal(1);
      const [[target, detail]] = heard.returnValues;
      expect(target === view).to.be.true;
      expect(detail.game).to.equal(game);
      expect(detail.score).to.be.a('number');
    });

    it('leaves the focus where the page has it, through a whole game', async () => {
      const field = fixtureSync('<input>');
      field.focus();
      const { line } = await mount(kind);
      await kind.end(line, clock);
      await drawn();
      expect(document.activeElement.localName).to.equal('input');
    });

    it('focuses its main button on autofocus', async () => {
      const { view } = await mount(kind, { view: 'autofocus' });
      expect(focusedWords(view)).to.match(/^(Start|New game)$/);
    });

    it('focuses its main button on focus(), also straight after it is added', async () => {
      const page = fixtureSync('<div></div>');
      const view = page.appendChild(document.createElement(tag));
      view.focus();
      expect(focusedWords(view)).to.match(/^(Start|New game)$/);
    });

    it('keeps a focus that came before its model did', async () => {
      const page = fixtureSync(`<div><${tag} channel="late"></${tag}></div>`);
      const view = page.firstElementChild;
      view.focus();
      page.insertAdjacentHTML('beforeend', `<${game}-model id="late"></${game}-model>`);
      await drawn();
      expect(focusedWords(view)).to.match(/^(Start|New game)$/);
    });

    it('is muted by the page, which is not remembered as the player’s choice', async () => {
      const { view } = await mount(kind, { view: 'muted' });
      expect(isMuted(view)).to.be.true;
      view.removeAttribute('muted');
      await view.updateComplete;
      expect(isMuted(view)).to.be.false;
      expect(localStorage).to.have.length(0);
    });

    it('is muted by one press, which later games remember', async () => {
      const { view } = await mount(kind);
      await click(part(view, 'mute'));
      expect(view.muted).to.be.true;
      for (const later of GAMES) expect(isMuted((await mount(later)).view)).to.be.true;
    });

    it('puts no attribute on itself or its model', async () => {
      const { model, view, line } = await mount(kind);
      await click(part(view, 'mute'));
      await kind.end(line, clock);
      await drawn();
      expect([...model.getAttributeNames(), ...view.getAttributeNames()]).to.eql(['style']);
    });
  });
}
