import { expect, fixture, html, waitUntil } from '@open-wc/testing';
import {
  emulateMedia,
  needs,
  resetMouse,
  resetTouch,
  sendKeys,
  sendMouse,
  setViewport,
  touch,
} from './commands.js';

const fullPage = () =>
  fixture<HTMLElement>(
    html`<div tabindex="0" style="position:fixed;inset:0;touch-action:none"></div>`,
  );

describe('the driver', () => {
  it('holds two keys at once, and releases each', async () => {
    const page = await fullPage();
    const heard = [];
    page.onkeydown = page.onkeyup = (event) => heard.push(`${event.type} ${event.code}`);
    page.focus();
    await sendKeys({ down: 'ArrowLeft' });
    await sendKeys({ down: 'z' });
    await sendKeys({ up: 'ArrowLeft' });
    await sendKeys({ up: 'z' });
    expect(heard).to.eql(['keydown ArrowLeft', 'keydown KeyZ', 'keyup ArrowLeft', 'keyup KeyZ']);
  });

  it('clicks at a point', async () => {
    const page = await fullPage();
    const heard = [];
    page.onclick = (event) => heard.push([event.clientX, event.clientY]);
    await sendMouse({ type: 'click', position: [120, 80] });
    await resetMouse();
    expect(heard).to.eql([[120, 80]]);
  });

  it('holds two fingers at once, and lifts each', async function () {
    needs(this, 'touch');
    const page = await fullPage();
    const down = new Set();
    page.onpointerdown = (event) => event.pointerType === 'touch' && down.add(event.pointerId);
    page.onpointerup = (event) => down.delete(event.pointerId);
    const first = await touch(50, 50);
    await touch(200, 50);
    await waitUntil(() => down.size === 2);
    await first.lift();
    await waitUntil(() => down.size === 1);
    await resetTouch();
    await waitUntil(() => down.size === 0);
  });

  it('emulates forced colours until told to stop', async function () {
    needs(this, 'emulateMedia');
    await emulateMedia({ forcedColors: 'active' });
    expect(matchMedia('(forced-colors: active)').matches).to.be.true;
    await emulateMedia();
    expect(matchMedia('(forced-colors: active)').matches).to.be.false;
  });

  it('sizes the viewport', async () => {
    await setViewport({ width: 1280, height: 720 });
    await waitUntil(() => innerWidth === 1280 && innerHeight === 720);
  });

  it("narrows the viewport to a phone's", async function () {
    needs(this, 'narrow viewport');
    await setViewport({ width: 360, height: 640 });
    await waitUntil(() => innerWidth === 360);
  });
});
