// In every engine, since they differ in what they remember of a module that failed. Needs a build.
import { expect, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import { until } from '../support/clock.js';

describe('loader.js, when chunks that others import fail to come', () => {
  afterEach(() => sinon.restore());

  it('says so, and starts the game after Try again', async () => {
    sinon.stub(console, 'warn');
    const board = fixtureSync('<simon-board muted></simon-board>');
    const address = '/unreliable/loader.js';
    await import(address);
    await until(() => board.querySelector('[role=alert]'));
    expect(board.textContent).to.contain('This did not load.');

    await fetch('/unreliable/mend');
    // The first failure shows while other chunks are still on their way to failing.
    await until(() => {
      board.querySelector('button')?.click();
      return board.shadowRoot?.querySelector('button');
    });
    await until(() => !board.querySelector('[role=alert]'));
    expect(customElements.get('simon-model')).to.be.a('function');
  });
});
