import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/debris/index.js';
import { debris as de } from '../../../components/debris/strings.de.js';
import { debris as es } from '../../../components/debris/strings.es.js';
import { debris as fr } from '../../../components/debris/strings.fr.js';
import { createDebris, createDebrisPilot } from '../../../models/index.js';
import { controlledClock, drawn } from '../../support/clock.js';
import { click } from '../../support/pointer.js';
import { realGame, scriptedGame } from './field.js';

const CHOICES = ['difficulty', 'endless'];
const SCORES = { protocol: 1, connected: true, last: 500, best: 12000 };

/** A save from just before the end of a one-level game: the pilot wins it, and nobody loses it. */
function nearTheEnd(pilot?) {
  const model = createDebris({ seed: 3, levels: 1 });
  let save;
  model.send({ type: 'start' });
  while (model.view().phase === 'playing') {
    if (pilot) model.send(pilot(model.view()));
    save = model.save();
    model.advance(17);
  }
  return save;
}

describe('the screens of <debris-field>', () => {
  const clock = controlledClock();

  it('opens on a title with Start and the controls, and no scores yet', async () => {
    const { words, part } = await realGame();
    expect([words('logo'), words('start')]).to.deep.equal(['Space Debris', 'Start']);
    expect(words('help')).to.include('Z Fire');
    expect([part('scores'), part('hud')]).to.deep.equal([null, null]);
  });

  it('opens a level with a banner, which then goes', async () => {
    const { words, part, news } = await realGame({ options: 'levels=" 3 "' });
    await click(part('start'));
    expect([words('banner'), words('level')]).to.deep.equal(['Level 1', 'Level 1 of 3']);
    expect(news()).to.equal('Level 1');
    await clock.tickAsync(2500);
    expect(part('banner')).to.equal(null);
  });

  it('has the score and multiplier at the top left, and the lives at the top right', async () => {
    const { field, show, words, part } = await scriptedGame();
    await show({ score: 12340, multiplier: 4, multiplierProgress: 0.25, lives: 2 });
    expect([words('score'), words('multiplier')]).to.deep.equal(['12,340', '×4']);
    expect(part('multiplier').querySelector('progress').value).to.equal(0.25);
    expect([part('lives').ariaLabel, part('lives').children.length]).to.eql(['2 lives', 2]);
    const [box, score, lives] = [field, part('score'), part('lives')].map((element) =>
      element.getBoundingClientRect(),
    );
    const gaps = [score.x - box.x, score.y - box.y, box.right - lives.right, lives.y - box.y];
    expect(Math.max(...gaps)).to.be.below(24);
  });

  it('shows the last and best scores, and the moment that it and the best are passed', async () => {
    const { line, show, words, news } = await scriptedGame();
    line.emit('status', SCORES);
    await show({ phase: 'title' });
    expect(words('scores')).to.equal('Last 500 Best 12,000');
    for (const [tick, score, target, toast] of [
      [0, 0, 'Last 500'],
      [1, 500, 'Last 500'],
      [2, 510, 'Best 12,000', 'Last score beaten!'],
      [300, 520, 'Best 12,000'],
      [301, 12010, 'New best score!', 'New best score!'],
    ]) {
      await show({ tick, score });
      expect([words('target'), words('toast')]).to.deep.equal([target, toast]);
    }
    expect(news()).to.equal('New best score!');
  });

  it('says what an arrow gave, but not to a view that came later', async () => {
    const { show, words } = await scriptedGame();
    const pickup = (id, gave) => ({ id, type: 'pickup', gave, points: 100, x: 9, y: 9 });
    await show({ events: [pickup(1, 'twin')] });
    expect(words('toast')).to.equal(undefined);
    await show({ events: [pickup(1, 'twin'), pickup(2, 'spread')] });
    expect(words('toast')).to.equal('Spread shot');
  });

  for (const [score, verdict] of [[500], [501, 'Last score beaten!'], [12001, 'New best score!']]) {
    it(`compares a final ${score} with the scores from before this game`, async () => {
      const { field, line, show, words } = await scriptedGame();
      line.emit('status', SCORES);
      await show({ score });
      await show({ phase: 'lost', score });
      line.emit('status', { ...SCORES, last: score, best: Math.max(score, SCORES.best) });
      await field.updateComplete;
      const best = score > 12000 ? '12,001' : '12,000';
      expect([words('verdict'), words('scores')]).to.deep.equal([verdict, `Last 500 Best ${best}`]);
    });
  }

  for (const [heading, pilot] of [['You win!', createDebrisPilot({ seed: 1 })], ['Game over']]) {
    it(`ends a real game with "${heading}", then rests, and plays again`, async () => {
      const { field, line, part, words, news, focused } = await realGame();
      part('start').click();
      line.send({ type: 'load', save: nearTheEnd(pilot) });
      await clock.tickAsync(2500);
      const score = line.heard.over[0].score.toLocaleString('en');
      expect([part('dialog').ariaLabel, words('final-score')]).to.deep.equal([heading, score]);
      expect(news()).to.include(heading);
      expect([clock.countTimers(), focused()]).to.deep.equal([0, 'Play again']);
      await Promise.all(field.shadowRoot.getAnimations().map(({ finished }) => finished));
      await click(part('start'));
      expect([line.state.phase, words('target')]).to.deep.equal(['playing', `Best ${score}`]);
    });
  }

  it('files a race against a daily run under the day, and not as the ordinary best', async () => {
    const slot = { storage: `race-${crypto.randomUUID()}` };
    const { page, line } = await realGame({ ...slot, seed: null, options: 'daily lives="1"' });
    const lose = () => {
      while (line.state.phase === 'playing') clock.tick(1000);
    };
    line.send({ type: 'start' });
    lose();
    const { day } = line.status.daily;
    line.send({ type: 'race', replay: line.heard.over[0].replay });
    line.send({ type: 'controls', turn: 1, thrust: false, fire: true });
    lose();
    const { score } = line.heard.over[1];
    expect([line.status.daily.day, line.status.last]).to.eql([day, score]);
    page.remove();
    const ordinary = await realGame({ ...slot, options: 'lives="1"' });
    expect(ordinary.line.status.best).to.be.null;
  });

  it('flies a demonstration behind the title, in silence and with no rendering', async () => {
    const { field, line, part, news } = await realGame({ options: 'attract' });
    const render = sinon.spy(field, 'render');
    const before = part('field').toDataURL();
    await clock.tickAsync(1000);
    expect(line.state.tick).to.be.above(50);
    expect(part('field').toDataURL()).to.not.equal(before);
    expect([part('hud'), news(), render.callCount]).to.deep.equal([null, '', 0]);
  });

  it('names a bad option', async () => {
    const logged = sinon.stub(console, 'error');
    const { words } = await realGame({ options: 'levels="11"' }).finally(() => logged.restore());
    expect(words('notice')).to.include('"levels"').and.include('1 to 10');
  });

  it("shows a host's logo, ending and words", async () => {
    const { field, show, words } = await scriptedGame(
      '<debris-field><b slot="logo">404</b><a slot="ending" href="#">Home</a></debris-field>',
    );
    const shown = () => [...field.children].map((child) => !!child.assignedSlot);
    field.strings = { start: '<b>Go</b>' };
    await show({ phase: 'title' });
    expect([words('start'), ...shown()]).to.deep.equal(['<b>Go</b>', true, false]);
    await show({ phase: 'won' });
    expect(shown()).to.deep.equal([false, true]);
  });

  for (const strings of [de, es, fr]) {
    it(`fits every menu in ${strings.locale} at 360 px`, async () => {
      const game = await scriptedGame('<debris-field style="width: 360px"></debris-field>');
      game.field.strings = strings;
      game.line.emit('status', { ...SCORES, canContinue: true });
      for (const phase of ['title', 'paused', 'playing', 'lost']) {
        await game.show({ phase, score: 10000, choices: CHOICES });
        const menu = game.part('title-screen') ?? game.part('dialog') ?? game.part('stage');
        expect(menu.scrollWidth, phase).to.be.at.most(menu.clientWidth);
        expect(menu.scrollHeight, phase).to.be.at.most(menu.clientHeight);
      }
      expect(game.words('verdict')).to.equal(strings.lastBeaten.replace(/\s/g, ' '));
      expect(game.words('final-score')).to.match(/^10[. ]000$/);
    });
  }
});

describe('<debris-field> under axe', () => {
  for (const scheme of ['light', 'dark']) {
    it(`has no violation on any screen of a ${scheme} page`, async () => {
      const { field, line, show } = await scriptedGame();
      field.style.colorScheme = scheme;
      line.emit('status', SCORES);
      for (const phase of ['title', 'playing', 'paused', 'won', 'lost']) {
        await show({ phase, score: 700, banner: true, choices: CHOICES });
        await drawn();
        await expect(field).to.be.accessible();
      }
    });
  }
});
