import { expect, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../components/debris/index.js';
import { Brush } from '../../../components/debris/scene/brush.js';
import { Quality } from '../../../components/debris/scene/quality.js';
import { RenderClock } from '../../../components/debris/scene/render-clock.js';
import { RockSprites } from '../../../components/debris/scene/rock-sprites.js';
import { createDebris, createDebrisPilot } from '../../../models/index.js';
import { controlledClock, drawn, until } from '../../support/clock.js';
import { emulateMedia, needs } from '../../support/commands.js';
import { click } from '../../support/pointer.js';
import { BARE, realGame, rock, scriptedGame, seeField } from './field.js';

const DEATH = { id: 1, type: 'death', x: 200, y: 150 };

describe('the canvas of <debris-field>', () => {
  const clock = controlledClock();
  afterEach(() => sinon.restore());

  async function staged(state = {}) {
    const game = await scriptedGame();
    await game.show(state);
    await drawn();
    async function draw(state) {
      await game.show(state);
      await clock.tickAsync(16);
    }
    return { ...game, draw, picture: () => game.part('field').toDataURL() };
  }

  it("draws a ship from a state with only the design's fields", async () => {
    const { ink } = await staged();
    expect(ink(400, 300, 20).area).to.be.above(150);
  });

  for (const [what, others] of [
    ['alone', 0],
    ['in a crowd', 200],
  ]) {
    it(`draws a rock ${what} at its size, and across the wrap once it has come in`, async () => {
      const { ink, draw } = await staged();
      const crowd = Array.from({ length: others }, () => rock({ x: 600, y: 450, radius: 13 }));
      for (const radius of [46, 34, 23]) {
        await draw({ rocks: [rock({ radius }), ...crowd] });
        // The area of that outline, for a radius of 1.
        expect(ink(200, 150, 50).area / radius ** 2).to.be.closeTo(2.4, 0.2);
      }
      await draw({ rocks: [rock({ x: 0, y: 0 }), ...crowd] });
      expect(ink(785, 585, 15).area).to.be.above(300);
      await draw({ rocks: [rock({ x: 0, y: 0, entering: true }), ...crowd] });
      expect(ink(785, 585, 15).area).to.be.below(10);
    });
  }

  it('draws each rock in its place on a busy field, where only some have their picture yet', async () => {
    const { ink, draw } = await staged();
    const rocks = Array.from({ length: 20 }, (_, at) =>
      rock({ x: 40 + at * 38, radius: 13, angle: at % 2 ? 0 : at / 4 }),
    );
    await draw({ rocks });
    for (const { x } of rocks) expect(ink(x, 150, 16).area / 13 ** 2).to.be.closeTo(2.3, 0.35);
  });

  it('moves a rock evenly although frames bring no tick, or two', async () => {
    const { ink, draw } = await staged();
    const places = [];
    for (const tick of [1, 2, 3, 3, 5, 6, 6, 8, 9, 10]) {
      await draw({ tick, rocks: [rock({ x: 150 + 5 * tick, vx: 5 })] });
      places.push(ink(180, 150, 80).x);
    }
    for (let frame = 2; frame < places.length; frame++) {
      expect(places[frame] - places[frame - 1]).to.be.closeTo(5, 1);
    }
  });

  it('sheds stars and sparks, and then resolution, while frames are late, until the run ends', async () => {
    const { draw, part } = await staged();
    let stars = 0;
    sinon.stub(CanvasRenderingContext2D.prototype, 'clearRect').callsFake(() => (stars = 0));
    sinon.stub(CanvasRenderingContext2D.prototype, 'fillRect').callsFake(() => stars++);
    const sharp = part('field').width;
    let tick = 0;
    async function after(frames, { lateMs = 0, phase = 'playing' } = {}) {
      for (let frame = 0; frame < frames; frame++) {
        clock.jump(lateMs);
        await draw({ phase, tick: (tick += lateMs ? 3 : 1) });
      }
      return {
        stars,
        resolution: part('field').width / sharp,
      };
    }
    expect(await after(10)).to.eql({ stars: 62, resolution: 1 });
    expect(await after(10, { lateMs: 32 })).to.eql({ stars: 21, resolution: 1 });
    expect(await after(100)).to.eql({ stars: 21, resolution: 1 });
    expect(await after(30, { lateMs: 32 })).to.eql({ stars: 21, resolution: 0.75 });
    expect(await after(200, { lateMs: 32 })).to.eql({ stars: 21, resolution: 0.5 });
    await after(1, { phase: 'paused' });
    expect(await after(3)).to.eql({ stars: 21, resolution: 0.5 });
    await after(1, { phase: 'lost' });
    expect(await after(3)).to.eql({ stars: 62, resolution: 1 });
  });

  it('sounds and shows a score after its frame on such a device, but a pause at once', async () => {
    const { field, line, draw, words, part } = await staged();
    field.muted = false;
    await click(field);
    const played = sinon.spy(AudioBufferSourceNode.prototype, 'start');
    for (let tick = 3; tick <= 30; tick += 3) {
      clock.jump(32);
      await draw({ tick });
    }
    const microtasks = async () => {
      for (let turn = 0; turn < 20; turn++) await null;
    };
    line.emit('state', { ...BARE, tick: 31, score: 50, events: [DEATH] });
    await microtasks();
    expect([words('score'), played.callCount]).to.eql(['0', 0]);
    await clock.tickAsync(0);
    expect([words('score'), played.callCount]).to.eql(['50', 1]);

    line.emit('state', { ...BARE, tick: 31, phase: 'paused' });
    await microtasks();
    expect(part('resume')).not.to.equal(null);
  });

  for (const [when, tick] of [
    ['later', 0],
    ['earlier', 9000],
  ]) {
    it(`sets off no explosion again as a game is loaded from ${when} in time`, async () => {
      const model = createDebris({ seed: 1 });
      const pilot = createDebrisPilot({ seed: 1 });
      const burst = () => model.view().events.some(({ type }) => type === 'burst');
      const play = () => model.send(pilot(model.view())) && model.advance(model.wakeInMs());
      model.send({ type: 'start' });
      while (!burst()) play();

      const { draw } = await staged({ tick });
      const wrote = sinon.spy(OffscreenCanvasRenderingContext2D.prototype, 'fillText');
      await draw(model.view());
      expect(wrote.callCount).to.equal(0);
      for (let left = 3000; left && !wrote.called; left--) {
        play();
        await draw(model.view());
      }
      expect(wrote.lastCall.args[0]).to.match(/^\+\d/);
    });
  }

  it('gives the ship another look for each upgrade, the flame and the shield', async () => {
    const { draw, picture } = await staged({ phase: 'paused' });
    const upgrades = ['rapid', 'twin', 'spread', 'piercing', 'boosters', 'shield'];
    const ships = [{}, { thrusting: true }, { shieldMs: 2000 }, { alive: false }];
    ships.push(...upgrades.map((upgrade) => ({ upgrades: [upgrade] })));
    const pictures = new Set();
    for (const ship of ships) {
      await draw({ phase: 'paused', ship: { ...BARE.ship, ...ship } });
      pictures.add(picture());
    }
    expect(pictures.size).to.equal(ships.length);
  });

  it('draws a green arrow, which blinks at most three times a second', async () => {
    const { draw, ink } = await staged();
    const pickups = [{ x: 200, y: 150, vx: 0, vy: 0, gives: 'twin', blinking: true }];
    let lit = '';
    for (let tick = 0; tick < 60; tick += 2) {
      await draw({ phase: 'paused', tick, pickups });
      const { area, red, green } = ink(200, 150, 16);
      if (area > 100) expect(green).to.be.above(red + 60);
      lit += area > 100 ? 'o' : ' ';
    }
    expect(lit.match(/o+/g).length).to.be.within(2, 3);
  });

  it('marks the edge where a rock will come', async () => {
    const warning = { x: 0, y: 200, vx: 1, vy: 0, edge: 'left', radius: 34, progress: 1 };
    const { ink } = await staged({ warnings: [warning] });
    const { area, red, green } = ink(20, 200, 40);
    expect(area).to.be.above(100);
    expect(red).to.be.above(green + 60);
  });

  it('keeps floating points whole in each corner', async () => {
    const { draw, part } = await staged({ ship: { alive: false } });
    const drew = sinon.spy(CanvasRenderingContext2D.prototype, 'drawImage');
    sinon.stub(ImageBitmap.prototype, 'close');
    const corners = [-20, 820].flatMap((x) => [-20, 620].map((y) => ({ x, y })));
    const events = corners.map((at, index) => ({
      id: index + 1,
      type: 'burst',
      kind: 'plain',
      points: 1500,
      ...at,
    }));
    await draw({ events, ship: { alive: false } });
    await clock.tickAsync(900);
    const { width, height } = part('field');
    expect(drew.callCount).to.be.above(100);
    for (const [words, left, top] of drew.args) {
      const gaps = [left, top, width - left - words.width, height - top - words.height];
      expect(Math.min(...gaps)).to.be.at.least(0);
    }
  });

  it('takes its colours from the tokens, also when they change on a still screen', async () => {
    const { field, ink } = await staged({ phase: 'paused', rocks: [rock()] });
    field.style.setProperty('--arcade-rock', 'light-dark(lime, red)');
    await until(() => ink(200, 150, 20).green > ink(200, 150, 20).red + 80);
    field.style.colorScheme = 'dark';
    await until(() => ink(200, 150, 20).red > ink(200, 150, 20).green + 80);
  });

  it('is 4:3 and sharp in any box, also after starting hidden', async () => {
    const { field, part, ink } = await realGame({ style: 'display: none' });
    for (const [width, height, fieldWidth] of [
      [700, 300, 400],
      [320, 500, 320],
    ]) {
      field.style.cssText = `width: ${width}px; height: ${height}px`;
      await drawn();
      const canvas = part('field');
      expect([canvas.offsetWidth, canvas.offsetHeight]).to.eql([fieldWidth, fieldWidth * 0.75]);
      expect(canvas.width).to.equal(Math.round(fieldWidth * devicePixelRatio));
      expect(ink(400, 300, 400).area).to.be.above(5000);
    }
  });

  for (const [style, factor] of [
    ['zoom: 1.5', 1.5],
    ['scale: 0.5', 0.5],
    ['transform: rotate(30deg) scale(1.25)', 1.25],
  ]) {
    it(`has a pixel for each of the screen's under ${style}, also one that comes later`, async () => {
      const { page, part } = await realGame({ style: 'width: 400px' });
      for (const [cssText, width] of [
        [style, 400 * factor],
        ['', 400],
      ]) {
        page.style.cssText = cssText;
        await drawn();
        await clock.tickAsync(20);
        expect(part('field').width).to.be.closeTo(width * devicePixelRatio, 1);
      }
    });
  }

  for (const phase of ['playing', 'paused']) {
    it(`paints its rocks anew when a lost context is restored, ${phase}`, async () => {
      const made = sinon.spy(OffscreenCanvas.prototype, 'transferToImageBitmap');
      const state = { phase, rocks: [rock()] };
      const { draw, ink, part } = await staged(state);
      await draw(state);
      // As after a crash of the GPU, the canvas and all sprites are blank.
      const lost = new Set(made.returnValues);
      const { drawImage } = CanvasRenderingContext2D.prototype;
      sinon.stub(CanvasRenderingContext2D.prototype, 'drawImage').callsFake(function (...given) {
        if (!lost.has(given[0])) drawImage.apply(this, given);
      });
      part('field').getContext('2d').reset();
      part('field').dispatchEvent(new Event('contextrestored'));
      expect(ink(200, 150, 50).area).to.be.above(2000);
      await draw({ ...state, tick: 1 });
      expect(ink(200, 150, 50).area).to.be.above(2000);
      expect(ink(400, 300, 20).area).to.be.above(150);
    });
  }

  it('survives a box that is folded to nothing and opened again', async () => {
    const { field, ink, draw } = await staged();
    const state = {
      rocks: [rock()],
      shots: [{ x: 50, y: 50, vx: 1, vy: 0, piercing: false }],
      events: [DEATH],
    };
    const { cssText } = field.style;
    for (const [tick, width] of ['0', '1px'].entries()) {
      field.style.width = width;
      await drawn();
      await draw({ ...state, tick });
    }
    field.style.cssText = cssText;
    await drawn();
    await draw({ rocks: [rock()], tick: 2 });
    expect(ink(200, 150, 50).area).to.be.above(2000);
  });

  it('asks for no frame on the title, in a pause, out of sight or once removed', async () => {
    const { field, line, part } = await realGame();
    async function expectRest(when) {
      await drawn();
      await clock.tickAsync(20);
      expect(clock.countTimers(), when).to.equal(0);
      await until(() => !field.shadowRoot.getAnimations().length);
    }
    await expectRest('title');
    // Not a real click, for which the test runner leaves a timer of its own.
    part('start').click();
    await clock.tickAsync(100);
    expect(clock.countTimers()).to.be.above(0);
    line.send({ type: 'pause' });
    await expectRest('paused');
    line.send({ type: 'resume' });
    field.hidden = true;
    await expectRest('hidden');
    field.hidden = false;
    await drawn();
    line.send({ type: 'resume' });
    field.remove();
    await expectRest('removed');
  });

  it('stops when states stop coming', async () => {
    const { draw } = await staged();
    await draw({ tick: 1 });
    await clock.tickAsync(200);
    expect(clock.countTimers()).to.equal(0);
  });

  it('renders no DOM for ticks that change only the canvas', async () => {
    const { field, part } = await realGame();
    await click(part('start'));
    const render = sinon.spy(field, 'render');
    await clock.tickAsync(1000);
    expect(render.callCount).to.equal(0);
  });

  it('holds pictures of rocks only while it runs, and a bounded amount', async () => {
    const { draw } = await staged();
    const made = sinon.spy(OffscreenCanvas.prototype, 'transferToImageBitmap');
    const bytes = () => made.returnValues.reduce((sum, { width }) => sum + 4 * width ** 2, 0);
    const rocks = Array.from({ length: 128 }, (_, at) =>
      rock({ radius: 250 + (at % 2) * 9, angle: at / 20, entering: true }),
    );
    await draw({ rocks });
    expect(bytes()).to.be.within(1, 50e6);
    expect(made.returnValues[0].width).to.equal(0);
    await draw({ phase: 'paused', rocks: [rock()] });
    expect(bytes()).to.equal(0);
  });

  for (const [reducedMotion, shakes] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    it(`${shakes ? 'shakes' : 'keeps still'} at a death with motion at "${reducedMotion}"`, async function () {
      needs(this, 'emulateMedia');
      await emulateMedia({ reducedMotion });
      const rocks = [rock({ x: 650, y: 450 })];
      const { draw, ink } = await staged({ rocks });
      const places = new Set();
      for (let tick = 1; tick < 6; tick++) {
        await draw({ tick, rocks, events: [DEATH] });
        places.add(Math.round(ink(650, 450, 60).x / 2));
      }
      await emulateMedia();
      expect(places.size > 1).to.equal(shakes);
    });
  }

  it('goes on drawing after it is adopted into another window', async () => {
    const { field, page, line, ink } = await realGame();
    const frame = page.appendChild(document.createElement('iframe'));
    frame.style.cssText = 'position: fixed; inset: 0; width: 500px; height: 400px';
    frame.contentDocument.body.append(line.channel);
    field.style.cssText = 'width: 400px';
    await until(() => field.shadowRoot.querySelector('canvas').width === 400 * devicePixelRatio);
    line.send({ type: 'start' });
    await until(() => ink(400, 300, 20).area > 100);
    line.send({ type: 'quit' });
    page.append(line.channel);
  });
});

describe('the frames of <debris-field>', () => {
  afterEach(() => sinon.restore());

  it('draw a tick in the frame that brings it, even if they began before the ticks', async () => {
    const { line, show } = await scriptedGame();
    await show({});
    await drawn();
    // The explosion keeps the loop going, whatever the ticks do.
    await show({ events: [DEATH] });
    const drew = sinon.spy(CanvasRenderingContext2D.prototype, 'clearRect');
    const ticked = sinon.spy((tick) => line.emit('state', { ...BARE, tick, events: [DEATH] }));
    await new Promise((done) => {
      const frame = () => {
        ticked(ticked.callCount + 1);
        if (ticked.callCount < 4) requestAnimationFrame(frame);
        else setTimeout(done);
      };
      requestAnimationFrame(frame);
    });
    expect(drew.lastCall.calledAfter(ticked.lastCall)).to.equal(true);
  });
});

describe('the first frames of <debris-field>', () => {
  for (const [where, top] of [
    ['in sight', 0],
    ['out of sight', 5000],
  ]) {
    it(`show Start, and then the picture behind the title, ${where}`, async () => {
      const { field, part, ink } = seeField(
        fixtureSync(`<debris-field style="position: fixed; top: ${top}px"></debris-field>`),
      );
      await field.updateComplete;
      // This observer is newer than the field's own, so it reports after it, just before the paint.
      const firstFrame = await new Promise((resolve) => {
        new ResizeObserver((_, observer) => {
          observer.disconnect();
          resolve([!!part('start'), part('field').hasAttribute('width')]);
        }).observe(field);
      });
      expect(firstFrame).to.eql([true, false]);
      await drawn();
      expect(ink(400, 300, 400).area).to.be.above(5000);
    });
  }
});

describe('a rock that moves less than a pixel', () => {
  it('glides, unless the quality is reduced', () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 800, height: 600 });
    const brush = new Brush(canvas, { plain: 'grey' }, 800);
    const sprites = new RockSprites(brush);
    const pictureAt = (x) => {
      brush.clear();
      sprites.draw([rock({ x })]);
      return canvas.toDataURL();
    };
    expect(pictureAt(200.1)).not.to.equal(pictureAt(200.4));
    brush.isReduced = true;
    expect(pictureAt(200.1)).to.equal(pictureAt(200.4));
  });
});

describe('the quality', () => {
  function play(quality, frames, lateEvery) {
    for (let frame = 1; frame <= frames; frame++) quality.note(frame % lateEvery ? 17 : 33);
    return quality;
  }

  it('stays full on a device that misses a frame now and then', () => {
    expect(play(new Quality(), 6000, 180).current.isReduced).to.equal(false);
  });

  it('stays reduced on one that could not keep up, however well it does then', () => {
    const quality = play(new Quality(), 300, 30);
    expect(play(quality, 6000, Infinity).current).to.include({ isReduced: true, resolution: 1 });
  });
});

describe('the render clock', () => {
  for (const hz of [30, 60, 75, 144, 240]) {
    it(`steps evenly at ${hz} Hz, close behind the ticks`, () => {
      const renderClock = new RenderClock();
      let before;
      for (let frame = 0; frame < 600; frame++) {
        const tick = Math.floor((frame * 60) / hz + (frame % 3 ? 0.1 : -0.1));
        const now = tick + renderClock.advance(1000 / hz, tick);
        if (frame) expect(((now - before) * hz) / 60).to.be.closeTo(1, 0.1);
        expect(now - tick).to.be.within(-2, 1);
        before = now;
      }
    });
  }
});
