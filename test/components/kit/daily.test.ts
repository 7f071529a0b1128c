import { expect, fixtureCleanup } from '@open-wc/testing';
import { controlledClock, drawn } from '../../support/clock.js';
import { GAMES, mount, noticeOf, part, sandbox, tidyAfterEach } from '../../support/games.js';
import { simon as french } from '../../../components/strings/fr.js';
import { click } from '../../support/pointer.js';

const [simon, debris, uno] = GAMES;
const PEOPLE = [{ name: 'Ann' }, { name: 'Bo' }];

describe('A daily game', () => {
  const clock = controlledClock();
  tidyAfterEach();
  let now;
  beforeEach(() => {
    now = '2030-03-02T23:59:00.000Z';
    sandbox.stub(Date.prototype, 'toISOString').callsFake(() => now);
  });

  const words = (view, name) => part(view, name)?.textContent.replace(/\s+/g, ' ').trim();

  async function reload(kind, model = 'daily') {
    fixtureCleanup();
    return mount(kind, { model });
  }

  function start({ game }, line) {
    line.send(
      game === 'uno' ? { type: 'new-match', options: { players: PEOPLE } } : { type: 'start' },
    );
    line.send({ type: 'save' });
    return line.heard.saved.at(-1);
  }

  /** Plays to the end from the day's seed. */
  async function finish(kind, line) {
    if (kind !== debris) return kind.end(line, clock);
    line.send({ type: 'start' });
    while (line.state.phase === 'playing') clock.tick(1000);
  }

  for (const kind of GAMES) {
    it(`of ${kind.game} is the same all day, and another the next`, async () => {
      const deal = async () => start(kind, (await reload(kind, 'daily storage="none"')).line);
      const first = await deal();
      now = '2030-03-02T00:00:00.000Z';
      expect(await deal()).to.eql(first);
      now = '2030-03-03T00:00:00.000Z';
      expect(await deal()).not.to.eql(first);
    });

    it(`of ${kind.game} names its day on the first screen, unless daily is "false"`, async () => {
      expect(words((await reload(kind)).view, 'daily')).to.equal('Daily challenge, Mar 2, 2030');
      expect(words((await reload(kind, 'daily="false"')).view, 'daily')).to.be.undefined;
    });

    it(`of ${kind.game} goes on at midnight, also through a render of the page`, async () => {
      const { model, line } = await reload(kind);
      const before = start(kind, line);
      now = '2030-03-03T00:00:01.000Z';
      model.daily = true;
      model.parentNode.append(model);
      line.send({ type: 'save' });
      expect(line.heard.saved.at(-1)).to.eql(before);
      expect(line.status.daily.day).to.equal('2030-03-02');
    });

    it(`of ${kind.game} takes no seed`, async () => {
      sandbox.stub(console, 'error');
      expect(noticeOf((await reload(kind, 'daily seed="1"')).view)).to.match(/"daily".*"seed"/);
    });

    it(`of ${kind.game} ends with a line that Copy puts on the clipboard`, async () => {
      const { view, line } = await reload(kind, kind === debris ? 'daily lives="1"' : 'daily');
      if (kind === uno) {
        const position = { hands: [['red-1'], ['blue-2']], top: 'red-5' };
        const players = [PEOPLE[0], { name: 'Bo', bot: 'easy' }];
        line.send({ type: 'new-match', options: { players, position, target: 0 } });
        line.send({ type: 'play', seat: 0, card: 'red-1' });
      } else await finish(kind, line);
      await clock.tickAsync(3000);
      await drawn();
      const written = sandbox.spy(DataTransfer.prototype, 'setData');
      const shown = part(view, 'daily-line').firstElementChild.textContent;
      expect(shown).to.match(/^(Simon|Space Debris|Uno).* · Daily challenge, Mar 2, 2030 · ./);
      part(view, 'copy').scrollIntoView({ block: 'nearest' });
      await click(part(view, 'copy'));
      expect(written.args).to.eql([['text/plain', shown]]);
      expect(words(view, 'copy')).to.equal('Copied');
    });
  }

  it('has a best for the day, and a streak that a missed day ends', async () => {
    const lines = [];
    for (const day of ['02', '03', '05']) {
      now = `2030-03-${day}T12:00:00.000Z`;
      const { view, line } = await reload(simon);
      expect(line.status.best).to.be.null;
      await finish(simon, line);
      view.strings = french;
      await drawn();
      lines.push(words(view, 'daily-line').replace(/Score : \d+/, 'N'));
    }
    expect(lines).to.eql([
      'Simon · Défi du 2 mars 2030 · N Copier',
      'Simon · Défi du 3 mars 2030 · N · 2 jours de suite Copier',
      'Simon · Défi du 5 mars 2030 · N Copier',
    ]);
  });
});

describe('Simon’s end screen', () => {
  const clock = controlledClock();
  tidyAfterEach();

  it('holds the replay of its own game until the next begins', async () => {
    const { view, line } = await mount(simon);
    await simon.end(line, clock);
    const detail = { game: 'debris', score: 1, replay: {} };
    view.dispatchEvent(new CustomEvent('game-over', { detail, bubbles: true }));
    await drawn();
    const actions = part(view, 'replay-actions');
    expect(actions.replay).to.equal(line.heard.over[0].replay);
    expect(actions.checkVisibility(), 'with no replay.js').to.be.false;
    line.send({ type: 'start' });
    await drawn();
    expect(actions.isConnected).to.be.false;
  });

  it('has no replay of a page’s own words', async () => {
    const { view, line } = await mount(simon, { model: 'words="top, secret"' });
    await simon.end(line, clock);
    await drawn();
    expect([line.heard.over[0].replay ?? null, !!part(view, 'replay-actions')]).to.eql([
      null,
      false,
    ]);
  });
});
