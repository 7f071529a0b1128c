import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { uno as german } from '../../../components/uno/strings.de.js';
import { createUno } from '../../../models/uno/uno.js';
import { controlledClock, until } from '../../support/clock.js';
import { sendKeys } from '../../support/commands.js';
import { nameOf, sitDown, words } from './table.js';

async function fill(see, selector, value) {
  const field = see.root.querySelector(selector);
  field.value = value;
  field.dispatchEvent(new Event(field.matches('select') ? 'change' : 'input'));
  await see.settled();
}

const name = (place) => `[aria-label="Name of player ${place}"]`;
const kind = (place) => `[aria-label="Type of player ${place}"]`;
const messageBeside = (see, selector) =>
  words(see.root.getElementById(see.root.querySelector(selector).getAttribute('aria-describedby')));

describe('the menus of a <uno-table>', () => {
  controlledClock();

  it('start one person and three bots with two clicks', async () => {
    const see = await sitDown();
    expect(see.buttons().map(nameOf)).to.eql(['New game', 'Load', 'Rules', 'Full screen', 'Mute']);
    await see.click('New game', 'Start');
    expect(see.channel.state.players.map(({ bot }) => !!bot)).to.eql([false, true, true, true]);
    expect(see.hand().length).to.be.at.least(7);
  });

  it('set up players, rules, Swap Hands and target, and open on that the next time', async () => {
    const see = await sitDown();
    await see.press('New game');
    await fill(see, kind(3), 'hard');
    await see.press('Remove player 2', 'Add player');
    await fill(see, name(4), ' <b>Zoë</b>, Jr: ');
    await fill(see, '#swap', '3');
    await fill(see, '#target', '200');
    see.root.querySelector('[value=house-3]').click();
    const form = () =>
      see.all('select, input:not([type]), :checked[type]').map((field) => field.value.trim());
    const filled = form();
    await see.press('Start');
    expect(see.channel.state.setup).to.eql({
      players: [
        { name: 'Player' },
        { name: 'Nova', bot: 'hard' },
        { name: 'Pixel', bot: 'normal' },
        { name: '<b>Zoë</b>, Jr:' },
      ],
      rules: 'house-3',
      swapCards: 3,
      target: 200,
    });
    expect(see.all('bdi').map(words)).to.include('<b>Zoë</b>, Jr:');
    await see.press('Menu', 'Leave', 'New game');
    expect(form()).to.eql(filled);
  });

  it('seat no fewer than two and no more than ten', async () => {
    const see = await sitDown();
    await see.press('New game', 'Remove player 1', 'Remove player 1');
    expect(see.offers(/^Remove/)).to.equal(false);
    await see.press(...Array(8).fill('Add player'));
    expect(see.offers('Add player')).to.equal(false);
    await see.press('Start');
    expect(see.channel.state.players).to.have.length(10);
  });

  for (const [field, value, message] of [
    [name(2), '  ', 'Enter a name.'],
    [name(2), 'Player ', 'That name is already taken.'],
    [name(2), 'x'.repeat(201), 'Use at most 200 characters.'],
    ['#target', '', 'Enter a whole number from 0.'],
    ['#target', '-1.5', 'Enter a whole number from 0.'],
  ]) {
    it(`say "${message}" beside "${value.slice(0, 9)}", and go to that field`, async () => {
      const see = await sitDown();
      await see.press('New game');
      await fill(see, field, value);
      await see.click('Start');
      expect(messageBeside(see, field)).to.equal(message);
      expect(see.root.activeElement.matches(field)).to.equal(true);
      expect(see.channel.heard.intent).to.eql([]);
    });
  }

  it('count a name in characters, not in code units', async () => {
    const see = await sitDown();
    await see.press('New game');
    await fill(see, name(1), '𝒜'.repeat(200));
    await see.press('Start');
    expect(see.channel.state.players[0].name).to.equal('𝒜'.repeat(200));
  });

  it('keep typing and Enter from the form and the shortcuts of the page', async () => {
    const see = await sitDown();
    const form = document.createElement('form');
    const heard = sinon.spy((event) => event.preventDefault());
    for (const type of ['submit', 'keydown']) form.addEventListener(type, heard);
    see.model.replaceWith(form);
    form.append(see.model, document.createElement('button'));
    await see.settled();
    await see.press('New game');
    see.root.querySelector(name(1)).select();
    see.root.querySelector(name(1)).focus();
    await sendKeys({ type: 'duc' });
    await sendKeys({ press: 'Enter' });
    expect(see.channel.state.players[0].name).to.equal('duc');
    expect(heard.callCount).to.equal(0);
  });

  it('ask before a new game discards a match', async () => {
    const see = await sitDown({ players: 'Ann, Bo' });
    await see.press('Menu', 'Leave', 'New game', 'Start');
    expect(see.dialog()).to.equal('Discard the unfinished match?');
    await see.press('Cancel');
    expect(see.channel.heard.intent.at(-1)).to.eql({ type: 'leave' });
    await see.press('Start', 'Discard');
    expect(see.channel.heard.intent.at(-1).type).to.equal('new-match');
    expect(see.dialog()).to.match(/’s turn$/);
  });

  it('open and close with Esc, and explain the rules in play', async () => {
    const see = await sitDown({ players: 'Ann, Bo', rules: 'house-2', seat: 0 });
    see.table.focus();
    await sendKeys({ press: 'Escape' });
    expect(see.focused()).to.equal('Resume');
    await see.press('Rules');
    expect(see.words('dialog')).to.include('House 2: chains').and.not.include('House 3');
    await sendKeys({ press: 'Escape' });
    await sendKeys({ press: 'Escape' });
    expect([see.dialog(), !!see.root.activeElement]).to.eql([undefined, true]);
  });
});

describe('Load on a <uno-table>', () => {
  controlledClock();
  const save = createUno({ seed: 1, players: [{ name: 'Zoë' }, { name: '明' }] }).save();
  const json = JSON.stringify(save, null, 2).replaceAll('\n', '\r\n');

  function utf16(text, littleEndian) {
    const view = new DataView(new ArrayBuffer(text.length * 2));
    for (let at = 0; at < text.length; at++)
      view.setUint16(at * 2, text.charCodeAt(at), littleEndian);
    return view;
  }

  async function choose(see, content) {
    const input = see.root.querySelector('[type=file]');
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'save.json'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change'));
    expect(input.value, 'ready for the same file again').to.equal('');
    await see.settled();
    await until(() => see.root.querySelector('[role=alert], [role=dialog]'));
    return words(see.root.querySelector('[role=alert]'));
  }

  for (const [encoding, encode] of Object.entries({
    'UTF-8': (text) => text,
    'UTF-16 LE': (text) => utf16(text, true),
    'UTF-16 BE': (text) => utf16(text, false),
  })) {
    for (const mark of ['', '\ufeff']) {
      it(`opens ${encoding} ${mark ? 'with' : 'without'} a byte order mark`, async () => {
        const see = await sitDown();
        await choose(see, encode(mark + json));
        expect(see.channel.state.players.map(({ name }) => name)).to.eql(['Zoë', '明']);
        expect(see.hand()).to.eql([]);
      });
    }
  }

  const changed = (fields) => JSON.stringify({ ...save, ...fields });
  for (const [what, content, code, cause] of [
    ['cut short', json.slice(0, 200), 'save-unreadable', /cut short/],
    ['empty', '', 'save-unreadable', /cannot be read/],
    ['not text', new Uint8Array([0x89, 0x50, 0x4e]), 'save-unreadable', /cannot be read/],
    ['of another game', changed({ game: 'simon' }), 'save-other-game', /another game/],
    ['newer', changed({ version: 99 }), 'save-too-new', /newer version/],
    ['over 1 MB', json.padEnd(2 ** 20 + 1), 'save-too-large', /1 MB/],
    ['impossible', json.replace(/"(red|blue)-\d"/g, '"red-0"'), 'save-impossible', /damaged/],
  ]) {
    it(`refuses a file that is ${what}, in the player's language`, async () => {
      const see = await sitDown();
      expect(await choose(see, content)).to.match(cause);
      see.table.strings = german;
      await see.settled();
      expect(await choose(see, content)).to.equal(german[code].call?.() ?? german[code]);
      expect(see.channel.state.phase).to.equal('menu');
    });
  }

  it('refuses a damaged save before it asks to discard a match', async () => {
    const see = await sitDown({ players: 'Ann, Bo' });
    await see.press('Menu', 'Leave');
    expect(await choose(see, json.replace(/"(red|blue)-\d"/g, '"red-0"'))).to.match(/damaged/);
    expect([see.dialog(), see.offers('Continue')]).to.eql([undefined, true]);
  });

  it('asks before it discards a match', async () => {
    const see = await sitDown({ players: 'Ann, Bo' });
    await see.press('Menu', 'Leave');
    await choose(see, json);
    await see.press('Cancel', 'Continue');
    expect(see.channel.state.players[0].name).to.equal('Ann');
    await see.press('Menu', 'Leave');
    await choose(see, json);
    await see.press('Discard');
    expect(see.channel.state.players[0].name).to.equal('Zoë');
  });
});
