import { expect, fixtureSync } from '@open-wc/testing';
import { connect } from '../../../channels/index.js';
import { tap } from '../../support/channel.js';
import { controlledClock, drawn } from '../../support/clock.js';
import {
  mount,
  noticeOf,
  ownModel,
  sandbox,
  tidyAfterEach,
  VIEWS,
  WAITING,
} from '../../support/games.js';

/** A new shadow root at the end of `parent`. */
const shadowIn = (parent) =>
  parent.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });

for (const kind of VIEWS) {
  const { game, tag, create } = kind;

  describe(`<${tag}> finds`, () => {
    const clock = controlledClock();
    tidyAfterEach();
    let page;
    beforeEach(() => void (page = fixtureSync('<div></div>')));

    const makeView = (properties = {}) => Object.assign(document.createElement(tag), properties);
    function makeModel(id = '') {
      const model = Object.assign(document.createElement(`${game}-model`), { id });
      return { model, heard: tap(model, game).heard };
    }

    it('any EventTarget that is its channel, before or after the model is there', async () => {
      const channel = new EventTarget();
      const early = page.appendChild(makeView({ channel }));
      await drawn();
      expect(noticeOf(early)).to.equal(WAITING);

      const disconnect = connect(create(), channel);
      const late = page.appendChild(makeView({ channel }));
      await drawn();
      expect([early, late].map(noticeOf)).to.eql([null, null]);
      expect(ownModel(late, game)).to.be.null;

      disconnect();
      await drawn();
      expect([early, late].map(noticeOf)).to.eql([WAITING, WAITING]);
    });

    it('a model by id that comes late, and one that replaces it', async () => {
      page.innerHTML = `<${tag} channel="far"></${tag}>`;
      const view = page.firstElementChild;
      await drawn();
      expect(noticeOf(view)).to.equal(WAITING);
      expect(ownModel(view, game)).to.be.null;

      const [first, second] = [makeModel('far'), makeModel('far')];
      page.append(first.model);
      await drawn();
      expect(noticeOf(view)).to.be.null;

      first.model.replaceWith(second.model);
      await drawn();
      expect(noticeOf(view)).to.be.null;
      expect(first.heard.presence.at(-1).visible).to.be.false;
      expect(second.heard.presence.at(-1).visible).to.be.true;

      second.model.id = 'other';
      await drawn();
      expect(noticeOf(view)).to.equal(WAITING);
    });

    it('an id in its own root first, and then outward', async () => {
      const [outer, inner] = [makeModel('far'), makeModel('far')];
      page.append(outer.model);
      const root = shadowIn(shadowIn(page));
      root.append(inner.model, makeView({ channel: 'far' }));
      await drawn();
      expect([inner.heard.join.length, outer.heard.join.length]).to.eql([1, 0]);

      inner.model.remove();
      await drawn();
      expect(outer.heard.join).to.eql([{ protocol: 1 }]);
    });

    it('the nearest model around it, across shadow roots', async () => {
      const [outer, inner] = [makeModel(), makeModel()];
      page.appendChild(outer.model).append(inner.model);
      const view = shadowIn(shadowIn(inner.model)).appendChild(makeView());
      await drawn();
      expect([inner.heard.join.length, outer.heard.join.length]).to.eql([1, 0]);
      expect(noticeOf(view)).to.be.null;
    });

    it('its channel sooner than a model around it', async () => {
      const [around, far] = [makeModel(), makeModel('far')];
      around.model.append(makeView({ channel: 'far' }));
      page.append(around.model, far.model);
      await drawn();
      expect([far.heard.join.length, around.heard.join.length]).to.eql([1, 0]);
    });

    it('the model that it is moved into', async () => {
      const { view, line } = await mount(kind);
      const other = makeModel();
      page.appendChild(other.model).append(view);
      await drawn();
      expect(line.heard.presence.at(-1).visible).to.be.false;
      expect(other.heard.presence.at(-1).visible).to.be.true;
    });

    it('a model of its own, which stops while the view has another channel', async () => {
      const view = page.appendChild(makeView());
      await drawn();
      expect(noticeOf(view)).to.be.null;
      const line = tap(ownModel(view, game), game);
      kind.begin(line);

      view.channel = 'not-there-yet';
      await drawn();
      page.append(view);
      await drawn();
      expect(noticeOf(view)).to.equal(WAITING);
      expect(line.status.connected).to.be.false;
      expect(clock.countTimers()).to.equal(0);

      view.channel = null;
      await drawn();
      expect(noticeOf(view)).to.be.null;
      expect(line.state.phase).not.to.equal(kind.firstPhase);
    });

    it('a model’s option on itself, and warns once of each', async () => {
      const warn = sandbox.stub(console, 'warn');
      await mount(kind, { view: 'muted autofocus' });
      expect(warn.args).to.eql([]);

      for (const option of [...Object.keys(kind.options), 'storage']) {
        const attribute = option.replace('swapCards', 'swap-cards');
        const byAttribute = makeView();
        byAttribute.setAttribute(attribute, '1');
        for (const view of [byAttribute, makeView({ [option]: 1 })]) {
          warn.resetHistory();
          await page.appendChild(view).updateComplete;
          await page.appendChild(view).updateComplete;
          expect(warn.args).to.eql([
            [`<${tag}> ignores "${attribute}": put it on a <${game}-model> around it.`],
          ]);
          view.remove();
        }
      }
    });
  });
}
