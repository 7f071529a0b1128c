import { expect, fixture } from '@open-wc/testing';
import sinon from 'sinon';
import { HOUSE_OPTIONS, houseOf, UNO_MIXES } from '../../../channels/uno-house.js';
import { uno as french } from '../../../components/uno/strings.fr.js';
import { createRandom, pick } from '../../../kit/rules.js';
import { createUno } from '../../../models/uno/uno.js';
import { people } from '../../models/uno/table.js';
import { controlledClock, until } from '../../support/clock.js';
import { sendKeys } from '../../support/commands.js';
import { seeTable, sitDown, words } from './table.js';

/** Sets a control as the player would: a list by its value, and anything else by a click. */
async function set(see, selector, value?) {
  const control = see.root.querySelector(selector);
  if (value === undefined) control.click();
  else {
    control.value = value;
    control.dispatchEvent(new Event('change'));
  }
  await see.settled();
}

const chosenMix = (see) => words(see.root.querySelector('[name=mix]:checked').parentElement);
const noteOf = (see, id) => words(see.root.getElementById(`${id}-note`));

async function customise(options?) {
  const see = await sitDown(options);
  await see.click('New game', 'Customise');
  return see;
}

describe('New game at a <uno-table>', () => {
  controlledClock();

  for (const [name, mix] of Object.entries(UNO_MIXES)) {
    it(`starts the mix "${name}" by name`, async () => {
      const see = await sitDown({ handSize: 3 });
      await see.press('New game');
      await set(see, `[name=mix][value=${name}]`);
      const [title] = see.all('[name=mix]:checked + * b').map(words);
      await see.click('Start');
      expect(see.channel.state.house).to.eql(houseOf(mix));
      expect(see.words('bar')).to.include(`Round 1 · ${title}`);
    });
  }

  it('keeps the switches behind Customise, each with a line', async () => {
    const see = await sitDown();
    await see.press('New game');
    expect(see.root.getElementById('jumpIn')).to.equal(null);
    await see.click('Customise');
    for (const option of HOUSE_OPTIONS)
      expect(noteOf(see, option), option).to.match(/\w+ \w+.*\.$/);
  });

  it('starts a family’s own mix, and opens on it after a reload', async () => {
    const storage = 'family';
    const see = await customise({ storage });
    await set(see, '#handSize', '5');
    await set(see, '#stacking', 'draw2');
    for (const option of ['sevenZero', 'jumpIn', 'teams']) await set(see, `#${option}`);
    const summary =
      'House mix Cards dealt: 5 · Stacking: Only +2 on +2 · Seven-0 · Jump-in · Teams';
    expect(chosenMix(see)).to.equal(summary);
    await see.click('Start');
    const { players, ...rules } = see.channel.state.setup;
    expect(players).to.have.length(4);
    expect(rules).to.eql({
      rules: 'classic',
      swapCards: 1,
      target: 500,
      handSize: 5,
      stacking: 'draw2',
      sevenZero: true,
      jumpIn: true,
      teams: true,
    });

    see.model.remove();
    const next = await sitDown({ storage });
    await until(() => next.offers('New game'));
    await next.press('New game');
    expect(chosenMix(next)).to.equal(summary);
  });

  afterEach(() => localStorage.clear());

  it('turns off the earlier of two options that clash, and says so', async () => {
    const see = await customise({ rules: 'house-2' });
    await set(see, '#stacking', 'up');
    expect(see.root.getElementById('chains').value).to.equal('off');
    expect(noteOf(see, 'stacking')).to.equal('“Chains” does not go with this, and is now off.');
  });

  it('has teams only for the numbers of players that can have them', async () => {
    const see = await customise();
    const teams = see.root.getElementById('teams');
    await set(see, '#teams');
    await see.press('Add player');
    expect([teams.checked, teams.disabled]).to.eql([false, true]);
    expect(see.words('dialog')).to.include('Teams need 4, 6, 8 or 10 players.');
    await see.press('Add player');
    expect([teams.checked, teams.disabled]).to.eql([true, false]);
  });

  it('never reaches a mix that the model refuses', async () => {
    const random = createRandom(4);
    const see = await customise();
    // So that the form stays open.
    const sent = [];
    see.model.addEventListener(
      'uno-intent',
      (event) => (event.stopImmediatePropagation(), sent.push(event.detail)),
      true,
    );
    for (let step = 0; step < 250; step++) {
      const control = pick(
        random,
        see.all('.switches :is(select, input), [name=mix], fieldset button, .remove'),
      );
      if (control.options)
        await set(see, `#${control.id}`, pick(random, [...control.options]).value);
      else control.click();
      await see.settled();
      await see.press(...(step % 3 || !see.offers('Add player') ? [] : ['Add player']), 'Start');
      expect(() => createUno(sent[step].options), JSON.stringify(sent[step])).not.to.throw();
    }
  });

  it('keeps what was typed through Esc, and forgets it on Cancel', async () => {
    const see = await sitDown();
    const field = () => see.root.querySelector('[aria-label="Name of player 1"]');
    await see.click('New game');
    field().focus();
    field().select();
    await sendKeys({ type: 'Ann' });
    await sendKeys({ press: 'Escape' });
    expect(see.dialog()).to.equal(undefined);
    await see.click('New game');
    expect(field().value).to.equal('Ann');
    await see.click('Cancel', 'New game');
    expect(field().value).to.equal('Player');
  });
});

describe('<uno-rules>', () => {
  async function show(properties) {
    const form = await fixture('<uno-rules></uno-rules>');
    const changed = sinon.spy();
    form.addEventListener('change', changed);
    Object.assign(form, properties);
    const see = seeTable(form);
    await see.settled();
    return { form, see, changed };
  }

  it('fires change after an edit, with options that a model takes', async () => {
    const { form, see, changed } = await show({
      options: { rules: 'house-3', target: 100 },
      seats: 3,
    });
    expect([chosenMix(see).split(':')[0], changed.callCount, form.teams]).to.eql(['House 3', 0, 0]);
    await set(see, '[value=party]');
    await see.press('Customise');
    await set(see, '#teams');
    expect(form.options).to.eql({ ...UNO_MIXES.party, teams: true, swapCards: 1, target: 100 });
    expect([changed.callCount, form.teams]).to.eql([2, 2]);
    expect(createUno({ ...form.options, players: people(4) }).view().house.teams).to.equal(true);
    await expect(form).to.be.accessible();
  });

  it('waits for the whole of a typed target, and gives none that is no number', async () => {
    const { form, see, changed } = await show({});
    const target = see.root.getElementById('target');
    for (const typed of ['250', 'x']) {
      target.focus();
      target.select();
      await sendKeys({ type: typed });
      await sendKeys({ press: 'Tab' });
    }
    expect([changed.callCount, form.options.target]).to.eql([1, 250]);
    expect(noteOf(see, 'target')).to.equal('Enter a whole number from 0.');
  });

  it('cuts the hands down when more players come than they allow', async () => {
    const { form, see, changed } = await show({ options: { handSize: 12 }, seats: 7 });
    form.seats = 8;
    await see.settled();
    expect([changed.callCount, form.options.handSize]).to.eql([1, 11]);
    expect(words(see.root)).to.include('at most 11 cards each');
  });

  it('shows a guest the rules in their language, and no field', async () => {
    const { see } = await show({ options: UNO_MIXES.ruthless, readonly: true, strings: french });
    expect(words(see.root)).to.include('Sans pitié').and.include(french.sevenRule);
    expect(see.all('input, select, button')).to.eql([]);
  });
});
