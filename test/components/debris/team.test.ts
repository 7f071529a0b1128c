import { expect, fixtureSync } from '@open-wc/testing';
import '../../../components/debris/index.js';
import { debris as german } from '../../../components/debris/strings.de.js';
import '../../../components/debris/team/team-view.js';
import '../../../components/replay/index.js';
import { createDebris } from '../../../models/debris/debris.js';
import { controlledClock, drawn, until } from '../../support/clock.js';
import { hands, holding, realGame, RELEASED, scriptedGame, seeField } from './field.js';

const all = ({ field }, selector) => [...field.shadowRoot.querySelectorAll(selector)];
const wordsOf = (game, selector) =>
  all(game, selector).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
const namesIn = ({ line }) => line.state.ships.map(({ name, bot }) => (bot ? `${name}*` : name));

describe('<debris-field> with a team', () => {
  const clock = controlledClock();
  const keys = hands();

  async function shown(game, name) {
    await until(() => game.part(name), name);
    return game;
  }

  async function press(game, element) {
    element.click();
    await clock.tickAsync(0);
    await game.field.updateComplete;
  }

  describe('on one screen', () => {
    it('is put together on the title', async () => {
      const game = await realGame();
      game.part('team').click();
      await shown(game, 'roster');
      await press(game, game.part('add-player'));
      await press(game, all(game, '[part~=pilot]')[1]);
      expect(namesIn(game)).to.eql(['Player 1', 'Pilot 1*', 'Player 3']);
      expect(wordsOf(game, '.key-sets li')).to.eql([
        'Player 1 AD Turn W Boost Space Fire',
        'Player 3 ←→ Turn ↑ Boost Enter Fire',
      ]);
      await press(game, game.named('Remove Player 1'));
      expect(namesIn(game)).to.eql(['Pilot 1*', 'Player 3']);
      await press(game, game.part('team'));
      expect([!game.part('roster'), game.line.state.ships.length]).to.eql([true, 1]);
    });

    it('takes typed names, and neither a blank nor a double', async () => {
      const game = await realGame();
      game.part('team').click();
      await shown(game, 'roster');
      for (const [seat, value] of [
        [0, ' Ann '],
        [1, 'Ann'],
        [0, ' '],
      ]) {
        Object.assign(all(game, 'input')[seat], { value }).dispatchEvent(new Event('change'));
        await game.field.updateComplete;
      }
      expect(all(game, 'input').map(({ value }) => value)).to.eql(['Ann', 'Ann 2']);
      all(game, 'input')[0].focus();
      await keys.press('Enter');
      expect([game.line.state.phase, ...namesIn(game)]).to.eql(['title', 'Ann', 'Ann 2']);
    });

    it('gives each person their own keys, and none to the pilot', async () => {
      const game = await shown(
        await realGame({ options: 'players="Cy:normal, Ann, Bo"' }),
        'roster',
      );
      expect(!game.part('team')).to.be.true;
      game.field.start();
      for (const key of ['j', 'Enter']) await keys.press(key);
      await keys.down('a');
      await keys.down('ArrowRight');
      await keys.up('ArrowRight');
      expect(game.line.heard.intent.filter(({ type }) => type === 'controls')).to.eql([
        holding({ seat: 2, fire: true }),
        holding({ seat: 2 }),
        holding({ seat: 1, turn: -1 }),
        holding({ seat: 2, turn: 1 }),
        holding({ seat: 2 }),
      ]);
      await keys.press('Escape');
      expect(game.line.state.phase).to.equal('paused');
    });

    it("ends with each player's share, the largest first", async () => {
      const players = [{ name: 'Ann' }, { name: 'Cy', bot: 'hard' }];
      const model = createDebris({ seed: 1, levels: 1, players });
      model.send({ type: 'start' });
      model.advance(600_000);
      const [ann, cy] = model.result().shares;
      const game = await realGame();
      game.line.send({ type: 'load', save: model.save() });
      await shown(game, 'shares');
      expect(wordsOf(game, '.shares .name')).to.eql(['Cy', 'Ann']);
      expect(wordsOf(game, '.shares b')).to.eql(
        [cy, ann].map((score) => score.toLocaleString('en')),
      );
    });
  });

  it('plays in <arcade-replay>, with a latecomer, and with no hands to choose from', async () => {
    const model = createDebris({ seed: 1, levels: 1, players: [{ name: 'Cy', bot: 'hard' }] });
    model.send({ type: 'start' });
    model.advance(500);
    model.send({ type: 'join', seat: 1, player: { name: 'Bo' } });
    model.advance(600_000);
    const player = fixtureSync(
      '<arcade-replay autoplay><debris-field muted></debris-field></arcade-replay>',
    );
    player.replay = model.replay();
    const game = seeField(player.firstElementChild);
    await until(() => (clock.tick(50), all(game, '[part=name-tag]').length === 2));
    expect(wordsOf(game, '[part=name-tag]')).to.eql(['Cy', 'Bo']);
    expect(!player.shadowRoot.querySelector('[part~=hand]')).to.be.true;
  });

  describe('in a room', () => {
    const looks = [
      { color: 'coral', face: 'owl' },
      { color: 'lime', face: 'pig' },
    ];
    const ship = (name, x, fields = {}) => ({
      ...{ name, x, y: 300, vx: 0, vy: 0, angle: 0, spin: 0 },
      ...{ alive: true, shieldMs: 0, upgrades: [], away: false, lives: 3, score: 0 },
      ...fields,
    });
    const ships = [ship('Ann', 200), ship('Bo', 600)];

    async function seated(seat) {
      const game = await scriptedGame();
      game.line.emit('status', {
        protocol: 1,
        connected: true,
        last: null,
        best: null,
        seat,
        looks,
      });
      async function show(state = {}) {
        const both = { tick: 100, ships, ...state };
        await game.show(both);
        if (seat !== null) await game.show({ ...both, seat, ship: both.ships[seat] });
      }
      await show();
      await shown(game, 'players');
      await show();
      return { ...game, show };
    }

    it("draws each ship in its player's colour, with their name or with You", async () => {
      const game = await seated(1);
      await drawn();
      await clock.tickAsync(50);
      expect(wordsOf(game, '[part=name-tag]')).to.eql(['Ann', 'You']);
      const [ann, bo] = [200, 600].map((x) => game.ink(x, 300, 16));
      expect(ann.red - ann.green).to.be.above(40);
      expect(bo.green - bo.red).to.be.above(0);
      const { left, width } = all(game, '[part=name-tag]')[0].getBoundingClientRect();
      expect(left + width / 2 - game.part('field').getBoundingClientRect().left).to.be.closeTo(
        160,
        2,
      );
    });

    it('keeps You on top where two ships meet', async () => {
      const game = await seated(0);
      await game.show({ tick: 101, ships: [ship('Ann', 400), ship('Bo', 400)] });
      await drawn();
      await clock.tickAsync(50);
      const root = game.field.shadowRoot;
      const tags = [...root.querySelectorAll('[part=name-tag]')];
      for (const tag of tags) tag.style.pointerEvents = 'auto';
      const { x, y, width, height } = tags[0].getBoundingClientRect();
      const there = root.elementsFromPoint(x + width / 2, y + height / 2);
      expect(there.map((one) => tags.indexOf(one)).filter((seat) => seat >= 0)).to.eql([0, 1]);
    });

    it('sends its seat’s controls, and lets go without pausing when the focus leaves', async () => {
      const game = await seated(1);
      game.field.focus();
      await keys.down('ArrowUp');
      await keys.press('Escape');
      game.field.pause();
      game.field.shadowRoot.activeElement.blur();
      await clock.tickAsync(10);
      const rest = { ...RELEASED, seat: 1 };
      expect(game.line.heard.intent).to.eql([rest, { ...rest, thrust: true }, rest]);
      expect(!game.part('pause')).to.be.true;
    });

    it('explains the controls for the first seconds, since it has no title', async () => {
      const game = await seated(0);
      expect(game.words('help')).to.include('Z Fire').and.not.include('Pause');
      await game.show({ tick: 400 });
      expect(!game.part('help')).to.be.true;
    });

    it('gives a spectator no controls, and no ship of their own', async () => {
      const game = await seated(null);
      game.field.focus();
      await keys.press('ArrowUp');
      expect(game.line.heard.intent).to.eql([]);
      expect(!game.part('lives')).to.be.true;
      expect(wordsOf(game, '[part=name-tag]')).to.eql(['Ann', 'Bo']);
    });

    it('tells who is out and who is away, once, and how to come back', async () => {
      const game = await seated(1);
      const out = { id: 5, tick: 101, type: 'out', seat: 1, x: 600, y: 300 };
      const now = [
        ship('Ann', 200, { away: true }),
        ship('Bo', 600, { lives: 0, alive: false, pod: { progress: 0 } }),
      ];
      await game.show({ tick: 101, ships: now, events: [out] });
      await game.show({ tick: 100, ships: now, events: [{ ...out, id: 6, tick: 99 }] });
      expect(wordsOf(game, '[part=toast]')).to.eql([
        'Bo is out of lives',
        'Fly to a teammate to come back sooner',
      ]);
      game.field.strings = { ...german, team: { you: 'Ich' } };
      await game.field.updateComplete;
      expect(wordsOf(game, '[part=name-tag]')).to.eql(['AnnAutopilot', 'Ich']);
    });

    it('leaves the next game to the room, and claims no record', async () => {
      const game = await seated(0);
      await game.show({ phase: 'lost', score: 500 });
      await shown(game, 'shares');
      expect(['start', 'quit', 'verdict'].filter(game.part)).to.eql([]);
    });

    it("has a form for the lobby, which keeps the host's other options", async () => {
      const form = fixtureSync('<debris-rules></debris-rules>');
      form.options = { lives: 5, endless: true };
      await form.updateComplete;
      for (const words of ['Hard', '3']) {
        [...form.shadowRoot.querySelectorAll('label')]
          .find(({ textContent }) => textContent.trim() === words)
          .click();
        await form.updateComplete;
      }
      expect(form.options).to.eql({ lives: 5, endless: false, difficulty: 'hard', levels: 3 });
      form.readonly = true;
      await form.updateComplete;
      expect(form.shadowRoot.textContent).to.include('Difficulty: Hard · Levels: 3');
    });
  });
});
