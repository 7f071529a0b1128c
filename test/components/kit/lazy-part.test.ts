import { expect, fixture } from '@open-wc/testing';
import { html, LitElement } from 'lit';
import sinon from 'sinon';
import { LazyPart } from '../../../kit/elements.js';
import { until } from '../../support/clock.js';

let fetchPart: sinon.SinonStub;

class Host extends LitElement {
  extra = new LazyPart<string>(this, () => fetchPart());

  override render() {
    void this.extra.load();
    if (this.hidden) return null;
    return html`<div lang="fr">${this.extra.render((words) => words, 'Wait')}</div>`;
  }
}
customElements.define('lazy-host', Host);

describe('a part that is fetched when first needed', () => {
  beforeEach(() => sinon.stub(console, 'warn'));
  afterEach(() => sinon.restore());
  const shows = (host, words) => until(() => host.shadowRoot.textContent.includes(words), words);

  it('is asked for once, however often its element is drawn', async () => {
    let arrive;
    fetchPart = sinon.stub().returns(new Promise((resolve) => (arrive = resolve)));
    const host = await fixture<Host>('<lazy-host></lazy-host>');
    await shows(host, 'Wait');
    host.requestUpdate();
    await host.updateComplete;
    arrive('Here');
    await shows(host, 'Here');
    expect(fetchPart.callCount).to.equal(1);
  });

  it("fails in its element's language, and is asked for again by the button, not by an update", async () => {
    fetchPart = sinon.stub().rejects(new TypeError('Offline'));
    const host = await fixture<Host>('<lazy-host></lazy-host>');
    await shows(host, 'Réessayer');
    host.requestUpdate();
    await host.updateComplete;
    expect(fetchPart.callCount).to.equal(1);

    fetchPart.resolves('Here');
    host.shadowRoot.querySelector('button').click();
    await shows(host, 'Here');
    expect(host.shadowRoot.querySelector('[role=alert]')).to.equal(null);
  });

  it('is asked for again when the network is back', async () => {
    fetchPart = sinon.stub().rejects(new TypeError('Offline'));
    const host = await fixture<Host>('<lazy-host></lazy-host>');
    await shows(host, 'Réessayer');
    fetchPart.resolves('Here');
    dispatchEvent(new Event('online'));
    await shows(host, 'Here');
  });

  it('is asked for again as it comes on screen, if it failed before that', async () => {
    fetchPart = sinon.stub().rejects(new TypeError('Offline'));
    const host = await fixture<Host>('<lazy-host hidden></lazy-host>');
    await host.extra.settled;
    fetchPart.resolves('Here');
    host.hidden = false;
    host.requestUpdate();
    await shows(host, 'Here');
    expect(fetchPart.callCount).to.equal(2);
  });
});
