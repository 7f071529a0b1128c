import { expect, fixtureSync } from '@open-wc/testing';
import { controlledClock, drawn, until } from '../support/clock.js';
import {
  BOX,
  GAMES,
  join,
  mount,
  noticeOf,
  ownModel,
  part,
  sandbox,
  tidyAfterEach,
  VIEWS,
} from '../support/games.js';

describe('A host that moves an element', () => {
  const clock = controlledClock();
  tidyAfterEach();

  const disturbances = {
    'moves the model with its view': ({ page, model }) => page.append(model),
    'moves the view alone': ({ model, view }) => model.append(view),
    async 'takes both away for a while'({ page, model }) {
      model.remove();
      await clock.tickAsync(60_000);
      page.append(model);
    },
  };

  /** The game a second after it began, with `disturb` done at each third of that. */
  async function aSecondOf(kind, disturb) {
    const mounted = await mount(kind, { model: 'seed="1" storage="none"' });
    const { page, view, line } = mounted;
    kind.begin(line);
    for (let third = 0; third < 3; third++) {
      await clock.tickAsync(336);
      await disturb(mounted);
      await drawn();
    }
    expect(noticeOf(view)).to.be.null;
    page.remove();
    return line.state;
  }

  for (const kind of GAMES) {
    for (const [what, disturb] of Object.entries(disturbances)) {
      it(`${what}: ${kind.game} goes on where it was, on one clock`, async () => {
        const [left, moved] = [await aSecondOf(kind, () => {}), await aSecondOf(kind, disturb)];
        if (kind.game !== 'debris') return expect(moved).to.eql(left);
        expect(moved.phase).to.equal('playing');
        expect(moved.tick).to.be.closeTo(left.tick, 3);
      });
    }

    it(`removes and adds a lone <${kind.tag}>: its game goes on`, async () => {
      const page = fixtureSync(`<div><${kind.tag} style="${BOX}"></${kind.tag}></div>`);
      const view = page.firstElementChild;
      const line = join(ownModel(view, kind.game), kind.game);
      kind.begin(line);
      const before = line.state;
      view.remove();
      await clock.tickAsync(60_000);
      page.append(view);
      await drawn();
      expect(line.state).to.eql(before);
      expect(noticeOf(view)).to.be.null;
      await clock.tickAsync(kind.settleMs);
      expect(line.state).not.to.eql(before);
    });

    it(`moves a model whose view has gone: ${kind.game} stays asleep`, async () => {
      const { page, model, view, line } = await mount(kind);
      view.remove();
      await drawn();
      kind.begin(line);
      page.append(model);
      expect(clock.countTimers()).to.equal(0);
    });
  }
});

describe('A host that adopts a game into an iframe', () => {
  const clock = controlledClock();
  tidyAfterEach();

  for (const kind of VIEWS) {
    it(`<${kind.tag}> takes its styles and its clock there, and back`, async () => {
      const frame = fixtureSync('<iframe width="480" height="440" srcdoc="<p>"></iframe>');
      await until(() => frame.contentDocument.querySelector('p'));
      const { page, model, view, line } = await mount(kind);
      const look = () => {
        const { borderRadius, fontSize } = getComputedStyle(part(view, 'stage'));
        return [borderRadius, fontSize, view.offsetWidth, view.offsetHeight];
      };
      const atHome = look();
      const framesTimer = sandbox.stub(frame.contentWindow, 'setTimeout');
      kind.begin(line);

      frame.contentDocument.body.replaceChildren(model);
      await drawn();
      expect(look()).to.eql(atHome);
      expect(noticeOf(view)).to.be.null;
      expect(framesTimer.called, 'a timer of the iframe').to.be.true;
      expect(clock.countTimers(), 'timers of the first window').to.equal(0);

      page.append(model);
      frame.remove();
      await drawn();
      const before = line.state;
      await clock.tickAsync(kind.settleMs);
      expect(look()).to.eql(atHome);
      expect(line.state).not.to.eql(before);
    });
  }
});
