import { expect } from '@open-wc/testing';
import { uno as german } from '../../../components/uno/strings.de.js';
import { uno as french } from '../../../components/uno/strings.fr.js';
import { drawn } from '../../support/clock.js';
import { centreOf } from '../../support/pointer.js';
import { sitDown } from './table.js';

const BOXES = [
  [320, 480],
  [550, 400],
  [560, 558],
  [667, 375],
  [740, 505],
  [900, 505],
  [900, 640],
  [1400, 505],
];

const CROWDED_HAND = ['red', 'green', 'blue', 'yellow']
  .flatMap((color) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 'skip'].map((face) => `${color}-${face}`))
  .join(' ');

describe('the felt of a <uno-table>', () => {
  for (const count of [2, 4, 5, 10]) {
    it(`keeps ${count} seats and the piles on it, however much room the hand takes`, async () => {
      const bots = CROWDED_HAND.split(' ').slice(1 - count);
      const see = await sitDown({
        players: [{ name: 'Ann' }, ...bots.map((name) => ({ name, bot: 'easy' }))],
        hands: [CROWDED_HAND, ...bots],
      });
      const bottomOf = (element) => element.getBoundingClientRect().bottom;
      const things = see.all('.felt [part~=seat], [part=ring]');
      expect(things).to.have.length(count);
      for (const [width, height] of BOXES) {
        see.table.style.cssText = `width: ${width}px; height: ${height}px; max-width: none`;
        const edge = bottomOf(see.all('.felt')[0]);
        expect(Math.max(...things.map(bottomOf)), `${width} × ${height}`).to.be.at.most(edge);
        const rightOf = (element) => element.getBoundingClientRect().right;
        expect(
          Math.max(...see.all('.felt .count').map(rightOf)),
          `${width} × ${height}`,
        ).to.be.at.most(rightOf(see.table));
      }
    });
  }

  it('keeps the piles in its middle as a low table grows wider', async () => {
    const see = await sitDown({ hands: ['red-5 red-6', 'blue-5'], seat: 0 });
    const heightOfCentre = (selector) => centreOf(see.all(selector)[0])[1];
    for (const width of [320, 450, 550]) {
      see.table.style.cssText = `width: ${width}px; height: 400px`;
      await drawn();
      expect(heightOfCentre('[part=ring]'), `${width}`).to.be.closeTo(heightOfCentre('.middle'), 1);
    }
  });
});

describe('the text of a <uno-table>', () => {
  const overlap = (one, other) => {
    const [a, b] = [one, other].map((element) => element.getBoundingClientRect());
    return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  };

  /** Letter spacing makes a wide or a narrow font of whichever the machine has. */
  async function show(options, strings, spacing, [width, height]) {
    const see = await sitDown(options);
    const font = new CSSStyleSheet();
    font.replaceSync(`.stage * { letter-spacing: ${spacing}em; animation: none !important }`);
    see.root.adoptedStyleSheets = [...see.root.adoptedStyleSheets, font];
    see.table.style.cssText = `width: ${width}px; height: ${height}px; max-width: none`;
    see.table.strings = strings;
    await drawn();
    return see;
  }

  function expectNothingCutOff(see) {
    const stage = see.table.getBoundingClientRect();
    for (const element of see.all('button, select, input:not([hidden]), p, small, [part~=seat]')) {
      const { left, right, width } = element.getBoundingClientRect();
      if (width)
        expect(left >= stage.left && right <= stage.right, element.textContent).to.equal(true);
    }
    for (const box of see.all('.dialog, .form, .rules, .table, .main-menu, .button')) {
      expect(box.scrollWidth, `${box.className} ${box.textContent}`).to.be.at.most(
        box.clientWidth + 1,
      );
    }
  }

  it("is not covered by a page's badge on a seat", async () => {
    const see = await show({ hands: ['red-5 red-6', 'blue-5'], seat: 0 }, null, 0, [900, 640]);
    const badge = (seat) => `<i slot="seat-${seat}" style="width: 28px; height: 28px"></i>`;
    see.table.insertAdjacentHTML('beforeend', badge(0) + badge(1));
    await drawn();
    const [own, other] = see.table.querySelectorAll('[slot^=seat]');
    expect([own.offsetWidth, other.offsetWidth]).to.eql([28, 28]);
    expect(see.all('.dock .name, .dock .score').map((text) => overlap(own, text))).to.eql([
      false,
      false,
    ]);
    expect(overlap(other, see.all('.felt .count')[0])).to.equal(false);
  });

  for (const [spacing, strings, box] of [
    [0.06, german, [360, 640]],
    [0.06, french, [360, 640]],
    [-0.08, french, [360, 640]],
    [0.06, german, [844, 340]],
  ]) {
    const font = `${spacing > 0 ? 'wide' : 'narrow'} ${strings.locale} at ${box.join(' × ')}`;

    it(`fits the menus in ${font}`, async () => {
      const see = await show({}, strings, spacing, box);
      for (const name of [strings.rules, strings.close, strings.newGame, strings.customise]) {
        expectNothingCutOff(see);
        await see.press(name);
      }
      expectNothingCutOff(see);
    });

    it(`keeps seats, buttons and pop-ups apart in ${font}`, async () => {
      const hands = [
        'wild-draw4 red-5',
        ...CROWDED_HAND.split(' ').slice(10, 18),
        'red-1 wild-draw4',
      ];
      const players = hands.map((_, seat) => ({ name: `Maximiliane ${seat}` }));
      const options = {
        players,
        hands,
        seat: 0,
        teams: true,
        stacking: 'up',
        position: { turn: 9 },
      };
      const see = await show(options, strings, spacing, box);
      see.channel.send({ type: 'play', seat: 9, card: 'wild-draw4', color: 'red' });
      await see.settled();
      expectNothingCutOff(see);
      const things = see.all(
        '[part~=seat], [part=prompt], [part=actions] button, [part=hand], [part=draw-pile]',
      );
      for (const [index, one] of things.entries()) {
        for (const other of things.slice(0, index)) {
          expect(overlap(one, other), `${one.className} on ${other.className}`).to.equal(false);
        }
      }
      await see.press(strings.catch('Maximiliane 9'));
      const covered = see
        .all('[part=bar] button')
        .filter((button) => overlap(button, see.part('pop-up')));
      expect(covered).to.eql([]);
    });
  }
});
