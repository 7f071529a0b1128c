import { expect, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import { controlledClock } from '../../support/clock.js';
import { sitDown } from './table.js';

describe('<uno-model>', () => {
  controlledClock();
  afterEach(() => sinon.restore());

  it('reads its attributes, forgiving case and spaces', async () => {
    const model = fixtureSync(`<uno-model storage="none" rules="House 3" swap-cards=" 2" target="0"
      players=" Ann ,Bo: Easy , Cy:HARD"
      position='{"hands": [["red-5"], ["wild"], ["blue-1"]], "top": "red-3"}'></uno-model>`);
    const states = [];
    model.addEventListener('uno-state', ({ detail }) => states.push(detail));
    model.dispatchEvent(new CustomEvent('uno-join'));
    expect(states.at(-1).hand).to.eql(['red-5']);
    expect(states[0].setup).to.eql({
      players: [{ name: 'Ann' }, { name: 'Bo', bot: 'easy' }, { name: 'Cy', bot: 'hard' }],
      rules: 'house-3',
      swapCards: 2,
      target: 0,
    });
  });

  it('does not restart for equal values, however they are written', async () => {
    const hands = ['red-5 red-6 red-7', 'blue-1'];
    const see = await sitDown({ players: 'Ann, Bo:easy', target: 100, hands });
    await see.press('red 5');
    Object.assign(see.model, {
      players: [
        { name: 'Ann', bot: null },
        { bot: 'easy', name: 'Bo' },
      ],
      target: '100',
      position: JSON.stringify({ hands: hands.map((hand) => hand.split(' ')), top: 'red-3' }),
    });
    await see.model.updateComplete;
    await see.settled();
    expect(see.hand()).to.eql(['red 6', 'red 7']);
  });

  for (const [attribute, value] of [
    ['rules', 'classic'],
    ['swap-cards', '1'],
    ['target', '500'],
  ]) {
    it(`does not restart when the default of "${attribute}" is written out`, async () => {
      const see = await sitDown({ seat: 0, hands: ['red-5 red-6 red-7', 'blue-1'] });
      await see.press('red 5');
      see.model.setAttribute(attribute, value);
      await see.model.updateComplete;
      await see.settled();
      expect(see.hand()).to.eql(['red 6', 'red 7']);
    });
  }

  for (const [attribute, options] of [
    ['players', { players: 'Ann' }],
    ['players', { players: 'Ann, Bo:clever' }],
    ['players', { players: [null, 7] }],
    ['rules', { rules: 'house-4' }],
    ['swap-cards', { swapCards: 'many' }],
    ['target', { target: '-5' }],
  ]) {
    it(`names "${attribute}" on the table, given ${JSON.stringify(options)}`, async () => {
      sinon.stub(console, 'error');
      const see = await sitDown(options);
      expect(see.words('notice')).to.include(`"${attribute}" takes`);
    });
  }

  it('keeps the match when it is given a position that is not JSON', async () => {
    sinon.stub(console, 'error');
    const see = await sitDown({ players: 'Ann, Bo', seat: 0 });
    const hand = see.hand();
    see.model.setAttribute('position', '{hands');
    await see.model.updateComplete;
    await see.settled();
    expect(see.words('notice')).to.include('"position" takes');
    expect(see.hand()).to.eql(hand);
  });
});
