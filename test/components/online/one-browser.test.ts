import { expect } from '@open-wc/testing';
import { CODE } from '../../../stories/support/fake-room.js';
import { enterRoom, fixture, followLink, freshBrowser, openRoom, SERVER } from './room.js';

const TAB = 'arcade-elements:online:tab';

/** Closes this tab, and gives a function that reloads it. */
async function closeTab(see) {
  const stored = sessionStorage.getItem(TAB);
  see.element.remove();
  await see.settled();
  sessionStorage.clear();
  return () => {
    sessionStorage.setItem(TAB, stored);
    return openRoom();
  };
}

async function joinAs(name, id) {
  const see = await openRoom({ id });
  await see.press('Join with a code');
  await see.fill('#code', CODE);
  await see.fill('#name', name);
  await see.press('Join');
  return see;
}

const asked = (see) => see.client.joinRoom.args.map(([, , who]) => who.token ?? who.name);

describe('two people in one browser', () => {
  freshBrowser();

  it('keep their own seats when one sits down at the big screen', async () => {
    const reloadAnn = await closeTab(await enterRoom());
    followLink(`uno-watch=${CODE}`);
    const screen = await openRoom({ id: null });
    await screen.press('Take a seat');
    await screen.fill('#name', 'Di');
    await screen.press('Join');
    const reloadDi = await closeTab(screen);
    expect(asked(await reloadAnn())).to.deep.equal(['token-of-0']);
    expect(asked(await reloadDi())).to.deep.equal(['token-of-4']);
  });

  it('get the seat of the name that they type', async () => {
    await closeTab(await enterRoom());
    const bo = await joinAs('Bo', 1);
    expect(asked(bo)).to.deep.equal(['Bo']);
    await closeTab(bo);
    expect(asked(await joinAs(' ann', 0))).to.deep.equal(['token-of-0']);
  });

  it('are asked who they are by a link, and are each offered the way back', async () => {
    await closeTab(await enterRoom());
    await closeTab(await joinAs('Bo', 1));
    followLink(`uno-room=${CODE}`);
    const see = await openRoom();
    expect(asked(see)).to.deep.equal([]);
    await see.press('Back', 'Return to KWT RBZ · Ann');
    expect(asked(see)).to.deep.equal(['token-of-0']);
  });

  it('lose only their own seat by leaving', async () => {
    const reloadAnn = await closeTab(await enterRoom());
    await (await joinAs('Bo', 1)).press('Leave', 'Leave');
    expect((await openRoom()).offers('Return to KWT RBZ')).to.equal(true);
    expect(asked(await reloadAnn())).to.deep.equal(['token-of-0']);
  });

  it('are told apart in what version 1 stored', async () => {
    localStorage.setItem('arcade-elements:online:player', await fixture('player-1'));
    const bo = await joinAs('Bo', 1);
    expect(asked(bo)).to.deep.equal(['Bo']);
    await closeTab(bo);
    const ann = await joinAs('Ann', 0);
    expect(ann.client.joinRoom.args).to.deep.equal([[SERVER, CODE, { token: 'token-of-0' }]]);
  });
});
