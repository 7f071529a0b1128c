import { expect } from '@open-wc/testing';
import { controlledClock, drawn } from '../../support/clock.js';
import { GAMES, mount, noticeOf, part, sandbox, tidyAfterEach } from '../../support/games.js';
import { click } from '../../support/pointer.js';

for (const kind of GAMES) {
  describe(`<${kind.game}-model> and localStorage`, () => {
    const clock = controlledClock();
    tidyAfterEach();

    async function playThrough(attributes) {
      const mounted = await mount(kind, { model: attributes });
      await kind.end(mounted.line, clock);
      await drawn();
      return mounted;
    }

    // Uno's menu has other options than the match that `end` plays.
    const same = kind.game === 'uno' ? 'players="Ann, Bo:easy" target="0"' : '';
    const lastScoreIn = async (slot) =>
      (await mount(kind, { model: `${same} ${slot}` })).line.status.last;

    it('keeps a score in its slot, and in no other', async () => {
      const { line } = await playThrough('storage="club"');
      expect(await lastScoreIn('storage="club"')).to.equal(line.heard.over[0].score);
      expect(await lastScoreIn('storage="home"')).to.be.null;
      expect(await lastScoreIn('')).to.be.null;
    });

    it('stores nothing with storage="none", and does not complain', async () => {
      const { view, line } = await playThrough('storage=" None"');
      expect(line.status).to.include({ last: line.heard.over[0].score, saving: false });
      expect(noticeOf(view)).to.be.null;
      view.muted = false;
      part(view, 'mute').click();
      expect(view.muted).to.be.true;
      expect(localStorage).to.have.length(0);
    });

    it('writes nothing before a person plays', async () => {
      const selfPlaying = { debris: 'attract', uno: 'players="Ann:easy, Bo:easy"' }[kind.game];
      const { page, model, line } = await mount(kind, { model: selfPlaying });
      await clock.tickAsync(kind.game === 'uno' ? 5000 : 200);
      expect(line.heard.state.length > 1).to.equal(!!selfPlaying);
      line.send({ type: 'save' });
      line.send({ type: 'no-such-intent' });
      page.append(model);
      model.remove();
      expect(localStorage).to.have.length(0);
    });

    it('plays on when it is full, and says that it is not saving', async () => {
      sandbox.stub(Storage.prototype, 'setItem').throws(new DOMException('', 'QuotaExceededError'));
      const { view, line } = await mount(kind);
      await click(part(view, 'mute'));
      await kind.end(line, clock);
      await drawn();
      expect(view.muted).to.be.true;
      expect(line.status).to.include({ last: line.heard.over[0].score, saving: false });
      expect(noticeOf(view)).to.match(/^Not saving/);
    });
  });
}
