import { expect } from '@open-wc/testing';
import { controlledClock, drawn } from '../../support/clock.js';
import { sendKeys } from '../../support/commands.js';
import { GAMES, listenForNotes, mount, part, sandbox, tidyAfterEach } from '../../support/games.js';
import { click } from '../../support/pointer.js';

const [simon, debris, uno] = GAMES;

/** Each makes a sound with no press in the game. */
const SOUNDS = {
  simon: (line) => simon.begin(line),
  debris(line) {
    debris.begin(line);
    line.send({ type: 'controls', turn: 0, thrust: false, fire: true });
  },
  uno: (line) => uno.begin(line),
};

for (const kind of GAMES) {
  describe(`The sound of <${kind.tag}>`, () => {
    const clock = controlledClock();
    tidyAfterEach();
    const other = GAMES.find((game) => game !== kind);

    /** Puts a second game where it can be pressed. */
    async function mountOther() {
      const { view } = await mount(other);
      Object.assign(view.style, { position: 'fixed', top: 0, left: '200px', zIndex: 1 });
      await drawn();
      return view;
    }

    async function notesOf(line) {
      const notes = listenForNotes();
      SOUNDS[kind.game](line);
      await clock.tickAsync(2500);
      const heard = notes();
      AudioParam.prototype.linearRampToValueAtTime.restore();
      return heard;
    }

    it('is back after Unmute, with no further press', async () => {
      localStorage.setItem('arcade-elements:muted', 'true');
      const { view, line } = await mount(kind);
      await click(part(view, 'mute'));
      expect(await notesOf(line)).not.to.be.empty;
    });

    it('follows the Mute button of another game at once', async () => {
      const { view, line } = await mount(kind);
      await click(part(view, 'mute'));
      const second = await mountOther();
      expect(second.muted).to.be.true;
      await click(part(second, 'mute'));
      expect(part(view, 'mute').getAttribute('aria-pressed')).to.equal('false');
      expect(await notesOf(line)).not.to.be.empty;
    });

    it('stays off under the page’s muted when another game is unmuted', async () => {
      const { view } = await mount(kind, { view: 'muted' });
      const second = await mountOther();
      for (const muted of [true, false]) {
        part(second, 'mute').click();
        expect([second.muted, view.muted]).to.eql([muted, true]);
      }
    });

    it('follows another tab', async () => {
      const { view } = await mount(kind);
      const frame = document.body.appendChild(document.createElement('iframe'));
      const heard = new Promise((resolve) => addEventListener('storage', resolve, { once: true }));
      frame.contentWindow.localStorage.setItem('arcade-elements:volume', '0.25');
      await heard;
      frame.remove();
      expect(view.volume).to.equal(0.25);
    });

    it('has a slider while paused, which all games follow and remember', async () => {
      const { view, line } = await mount(kind);
      const second = (await mount(other)).view;
      kind.begin(line);
      await drawn();
      view.pause();
      await drawn();
      part(view, 'volume').querySelector('input').focus();
      for (const press of ['ArrowLeft', 'ArrowLeft']) await sendKeys({ press });
      expect([view.volume, second.volume]).to.eql([0.9, 0.9]);
      expect(localStorage.getItem('arcade-elements:volume')).to.equal('0.9');
    });

    it('is quieter by the page’s volume, which is not remembered', async () => {
      const peaks = [];
      for (const volume of ['1', ' 0.5 ']) {
        const attributes = { model: 'seed="1" storage="none"', view: `volume="${volume}"` };
        const { page, view, line } = await mount(kind, attributes);
        view.focus();
        await sendKeys({ press: 'Shift' });
        peaks.push(Math.max(...(await notesOf(line))));
        page.remove();
      }
      expect(peaks[1]).to.be.closeTo(peaks[0] / 4, 0.001);
      expect(localStorage).to.have.length(0);
    });

    it('keeps its volume for a bad one, with a warning', async () => {
      const warned = sandbox.stub(console, 'warn');
      const { view } = await mount(kind, { view: 'volume="50"' });
      expect(view.volume).to.equal(1);
      expect(warned.args).to.eql([[`<${kind.tag}> "volume" takes a number from 0 to 1.`]]);
    });
  });
}
