import { expect, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/debris/index.js';
import { createDebris } from '../../../models/index.js';
import { tap } from '../../support/channel.js';
import { controlledClock, drawn, until } from '../../support/clock.js';
import { flyDebris } from '../../support/played.js';
import { click } from '../../support/pointer.js';
import { BARE, hands, realGame, rock, scriptedGame, seeField } from './field.js';

const clock = controlledClock();
const keys = hands();
afterEach(() => sinon.restore());

describe('the choices on the title of <debris-field>', () => {
  it('set the difficulty and endless of the next run', async () => {
    const { part, line, words } = await realGame();
    expect(part('normal').ariaPressed).to.equal('true');
    for (const name of ['hard', 'endless']) await click(part(name));
    const pressed = ['normal', 'hard', 'endless'].map((name) => part(name).ariaPressed);
    expect(pressed).to.eql(['false', 'true', 'true']);
    await click(part('start'));
    expect(line.state).to.include({ phase: 'playing', difficulty: 'hard', endless: true });
    expect(words('level')).to.equal('Level 1');
  });

  for (const [options, shown] of [
    ['difficulty=" Easy "', ['endless']],
    ['endless="false"', ['easy']],
    ['difficulty="hard" endless', []],
  ]) {
    it(`leave out what ${options} has fixed`, async () => {
      const { part } = await realGame({ options });
      expect(['easy', 'endless'].filter(part)).to.eql(shown);
    });
  }

  it('show many lives as a number', async () => {
    const { part, words } = await realGame({ options: 'lives="9"' });
    await click(part('start'));
    expect([words('lives'), part('lives').ariaLabel]).to.eql(['×9', '9 lives']);
  });
});

describe('<debris-field> with fit', () => {
  const shareOf = (canvas, box) =>
    (canvas.offsetWidth * canvas.offsetHeight) / (box.offsetWidth * box.offsetHeight);

  for (const [width, height] of [
    [280, 560],
    [400, 400],
    [750, 300],
  ]) {
    it(`fills a box of ${width} by ${height}, on the title and after a page's start`, async () => {
      const style = `width: ${width}px; height: ${height}px`;
      const { field, part, line, ink } = await realGame({ options: 'fit', style });
      expect(shareOf(part('field'), field)).to.be.above(0.99);
      line.send({ type: 'start' });
      await clock.tickAsync(50);
      await drawn();
      expect(shareOf(part('field'), field)).to.be.above(0.99);
      expect(part('field').width).to.be.closeTo(width * devicePixelRatio, 2);
      const { x, y } = line.state.ship;
      expect(x / y).to.be.closeTo(width / height, 0.01);
      expect(ink(x, y, 20).area).to.be.above(100);
    });
  }

  it('keeps its shape through a run, and takes the new one at the next start', async () => {
    const { field, part, line } = await realGame({ options: 'fit attract' });
    await click(part('start'));
    field.style.cssText = 'width: 400px; height: 400px';
    await drawn();
    await clock.tickAsync(50);
    expect(line.state.field).to.eql({ width: 800, height: 600 });
    line.send({ type: 'quit' });
    await clock.tickAsync(50);
    expect(line.state.field).to.eql({ width: 693, height: 693 });
    field.style.width = '200px';
    field.start();
    expect(line.state.field).to.eql({ width: 490, height: 980 });
  });
});

describe('<debris-field> on a phone', () => {
  async function started(options, width, height) {
    const { matchMedia } = window;
    sinon
      .stub(window, 'matchMedia')
      .callsFake((query) => matchMedia(query.includes('coarse') ? 'all' : query));
    const page = fixtureSync(`<debris-model storage="none" ${options}>
      <debris-field muted style="width: ${width}px; height: ${height}px"></debris-field>
    </debris-model>`);
    const line = tap(page, 'debris');
    const game = seeField(page.firstElementChild);
    await drawn();
    game.field.start();
    await drawn();
    return { ...game, line, canvas: game.part('field').getBoundingClientRect() };
  }

  for (const [options, width, height, share] of [
    ['', 360, 600, 0.75],
    ['', 740, 340, 0.69],
    ['seed="3"', 360, 600, 0.72],
    ['daily', 740, 340, 0.6],
  ]) {
    it(`fills ${width} by ${height} with "${options}", clear of every control`, async () => {
      const { field, line, canvas } = await started(options, width, height);
      expect((canvas.width * canvas.height) / (width * height)).to.be.above(share);
      expect(line.state.field.width === 800).to.equal(!!options);
      const controls = [...field.shadowRoot.querySelectorAll('button')]
        .map((control) => control.getBoundingClientRect())
        .filter(({ width }) => width);
      expect(controls.length).to.be.at.least(6);
      for (const { left, right, top, bottom, width, height } of controls) {
        const across = Math.min(right, canvas.right) - Math.max(left, canvas.left);
        const down = Math.min(bottom, canvas.bottom) - Math.max(top, canvas.top);
        expect(Math.min(across, down)).to.be.at.most(0);
        expect(Math.min(width, height)).to.be.at.least(44);
      }
    });
  }

  for (const options of ['fit="false"', 'aspect="1.3333"']) {
    it(`keeps the standard field with ${options}`, async () => {
      const { line } = await started(options, 360, 600);
      expect(line.state.field).to.eql({ width: 800, height: 600 });
    });
  }
});

describe("a page's pictures in <debris-field>", () => {
  const svg = (content) =>
    `data:image/svg+xml,${encodeURIComponent(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">${content}</svg>`,
    )}`;
  const LIME_DISC = svg('<circle cx="1" cy="1" r="1" fill="lime"/>');
  const LIME_NOSE = svg('<path d="M0 0h2v1H0z" fill="lime"/><path d="M0 1h2v1H0z" fill="red"/>');
  const isLime = ({ red, green }) => green > 200 && red < 60;

  async function staged(properties, state) {
    const game = await scriptedGame();
    Object.assign(game.field, properties);
    async function draw(more) {
      await game.show({ phase: 'paused', ...state, ...more });
      await drawn();
      await clock.tickAsync(20);
    }
    await draw({});
    return { ...game, draw };
  }

  it('turn with the ship, their top as its nose, and stand for the lives', async () => {
    const { ink, draw, part } = await staged({ shipImage: LIME_NOSE }, {});
    await until(() => isLime(ink(410, 300, 4)));
    await draw({ ship: { ...BARE.ship, angle: Math.PI } });
    expect([isLime(ink(390, 300, 4)), isLime(ink(410, 300, 4))]).to.eql([true, false]);
    expect(part('lives').querySelectorAll('img')).to.have.length(3);
  });

  it('shrink with a rock, and keep the kinds apart', async () => {
    const { ink, draw, part } = await staged({ rockImage: LIME_DISC }, { rocks: [rock()] });
    await until(() => isLime(ink(200, 150, 9)));
    for (const radius of [46, 13]) {
      await draw({ rocks: [rock({ radius })] });
      expect(ink(200, 150, 60).area / radius ** 2).to.be.closeTo(2, 0.3);
    }
    const looks = new Set();
    for (const [at, kind] of ['plain', 'armoured', 'splitting', 'fast', 'magnetic'].entries()) {
      await draw({ rocks: [rock({ kind, shape: at + 2 })] });
      expect(isLime(ink(200, 150, 9))).to.equal(true);
      looks.add(part('field').toDataURL());
    }
    expect(looks.size).to.equal(5);
  });

  it('may come from another origin, which need not allow it', async () => {
    const address = new URL('../../../docs/media/debris.png', import.meta.url);
    address.hostname = address.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
    const properties = { shipImage: address.href, rockImage: address.href };
    const { part, draw } = await staged(properties, { rocks: [rock()] });
    await until(() => part('lives').querySelector('img'));
    const drew = sinon.spy(CanvasRenderingContext2D.prototype, 'drawImage');
    await draw({ tick: 1 });
    expect([drew.callCount >= 2, drew.threw()]).to.eql([true, false]);
    // The browser's proof that the picture is on the canvas.
    expect(() => part('field').toDataURL()).to.throw();
  });

  it("give way to the game's art, with a warning, if they cannot be loaded", async () => {
    const warned = sinon.stub(console, 'warn');
    const { field, ink } = await staged({ rockImage: LIME_DISC }, { rocks: [rock()] });
    await until(() => isLime(ink(200, 150, 9)));
    field.setAttribute('rock-image', 'data:image/png,broken');
    await until(() => warned.called);
    expect(warned.firstCall.args[0]).to.include('"rock-image"').and.include('png,broken');
    expect([ink(200, 150, 50).area > 2000, isLime(ink(200, 150, 9))]).to.eql([true, false]);
  });
});

describe('a stored run of <debris-field>', () => {
  const storage = 'debris-test';
  afterEach(() => localStorage.clear());

  async function reopened(before, options = '') {
    before.page.remove();
    await clock.tickAsync(0);
    return realGame({ storage, options });
  }

  /** A run in which the player has scored. */
  async function played(options = '') {
    const game = await realGame({ storage, options });
    await click(game.part('easy'));
    await click(game.part('start'));
    game.line.send({ type: 'controls', turn: 1, thrust: false, fire: true });
    while (!game.line.state.score) await clock.tickAsync(500);
    return game;
  }

  it('is offered on the title, and goes on where it was, paused', async () => {
    const first = await played('fit');
    const { rocks, score, tick } = first.line.state;
    const { field, line, focused } = await reopened(first, 'fit');
    field.focus();
    expect([line.state.phase, line.state.difficulty]).to.eql(['title', 'easy']);
    expect(focused()).to.equal('Continue');
    await keys.press('Enter');
    expect(line.state).to.deep.include({ phase: 'paused', rocks, score, tick });
    expect(focused()).to.equal('Resume');
  });

  it('is not offered under other options', async () => {
    const { part } = await reopened(await played(), 'lives="5"');
    expect(part('continue')).to.equal(null);
  });

  it('is ended by Quit, which keeps the best score, for that difficulty alone', async () => {
    const first = await played();
    await keys.press('Escape');
    const { score } = first.line.state;
    await Promise.all(first.field.shadowRoot.getAnimations().map(({ finished }) => finished));
    await click(first.part('quit'));
    expect(first.words('scores')).to.equal(`Best ${score}`);
    const { part, words } = await reopened(first);
    expect([part('continue'), words('scores')]).to.eql([null, `Best ${score}`]);
    await click(part('hard'));
    expect(part('scores')).to.equal(null);
  });
});

describe("a page's own buttons for <debris-field>", () => {
  it('start, pause and resume at the first press, and hand over the keys', async () => {
    const { page, field, line } = await realGame({ style: 'width: 400px' });
    const toggle = page.appendChild(document.createElement('button'));
    toggle.textContent = 'Play or pause';
    const controls = { title: 'start', playing: 'pause', paused: 'resume' };
    toggle.onclick = () => field[controls[line.state.phase]]();
    for (const phase of ['playing', 'paused', 'playing']) {
      await click(toggle);
      await clock.tickAsync(50);
      expect(line.state.phase).to.equal(phase);
    }
    await keys.press('z');
    await clock.tickAsync(50);
    expect(line.state.shots).to.have.length(1);
    field.start();
    field.resume();
    expect(line.heard.refused).to.eql([]);
  });
});

describe('a race in <debris-field>', () => {
  it("shows the ghost's ship, its score beside the player's, and the score to beat", async () => {
    const model = flyDebris(createDebris({ seed: 3, levels: 1, aspect: 2 }));
    const { line, words, part } = await realGame();
    const wrote = sinon.spy(OffscreenCanvasRenderingContext2D.prototype, 'fillText');
    line.send({ type: 'race', replay: model.replay() });
    while (!line.state.race.score) await clock.tickAsync(500);
    expect(part('field').offsetWidth / part('field').offsetHeight).to.be.closeTo(2, 0.01);
    expect([words('score'), words('ghost-score'), words('target')]).to.eql([
      '0',
      `Ghost ${line.state.race.score}`,
      `To beat ${model.result().score.toLocaleString('en')}`,
    ]);
    expect(wrote.calledWith('Ghost')).to.equal(true);
  });

  it('claims no best score in a race that knows nothing of the stored one', async () => {
    const { line, show, words, news } = await scriptedGame();
    line.emit('status', { protocol: 1, connected: true, saving: false, best: 100, toBeat: 100 });
    const race = { ship: null, score: 900, finalScore: 900 };
    await show({ score: 90, race });
    await show({ score: 250, race });
    expect([words('toast'), news()]).to.eql([undefined, '']);
    await show({ phase: 'lost', score: 250, race });
    expect(words('verdict')).to.be.undefined;
  });

  for (const [score, verdict] of [[900], [901, 'You beat the ghost!']]) {
    it(`judges ${score} against the ghost's 900`, async () => {
      const { show, words } = await scriptedGame();
      await show({ phase: 'lost', score, race: { ship: null, score: 900, finalScore: 900 } });
      expect([words('verdict'), words('scores')]).to.eql([verdict, 'To beat 900']);
    });
  }
});

describe('<debris-field> that shows a replay', () => {
  it('has no control but Mute, and rests while the replay stands', async () => {
    const { field, line, show, words } = await scriptedGame();
    line.emit('status', { protocol: 1, connected: true, watching: true, speed: 0 });
    for (const phase of ['title', 'playing', 'paused', 'lost']) {
      await show({ phase, score: 70 });
      await drawn();
      await clock.tickAsync(20);
      const labels = [...field.shadowRoot.querySelectorAll('button')].map((b) => b.ariaLabel);
      expect([labels, clock.countTimers()], phase).to.eql([['Mute'], 0]);
    }
    expect([words('final-score'), words('verdict')]).to.eql(['70', undefined]);
  });
});
