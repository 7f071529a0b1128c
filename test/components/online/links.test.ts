import { expect, fixtureSync } from '@open-wc/testing';
import { sharedPage } from '../../../components/replay/sharing/page-link.js';
import { CODE } from '../../../stories/support/fake-room.js';
import { enterRoom, followLink, freshBrowser, openRoom } from './room.js';

const linkOf = (see) => see.all('.link input')[0].value;

describe('a link that the kit makes', () => {
  freshBrowser();

  for (const [address, page, route] of [
    ['/games?token=secret#access_token=secret', '/games', ''],
    ['/games;jsessionid=secret', '/games', ''],
    ['/app?token=secret#/games/uno?token=secret', '/app', '#/games/uno'],
    ['/app#!/games/uno', '/app', '#!/games/uno'],
    ['/app#/games/access_token=secret&state=1', '/app', '#/games/'],
  ]) {
    it(`has no secret of ${address}`, async () => {
      history.replaceState(null, '', address);
      const base = location.origin + page;
      expect(linkOf(await enterRoom())).to.equal(`${base}?uno-room=${CODE}${route}`);
      expect(sharedPage(document)).to.equal(base + route);
    });
  }

  it('leads to the canonical address', async () => {
    history.replaceState(null, '', '/?p=4&token=secret');
    fixtureSync('<link rel="canonical" href="https://example.org/?p=4">');
    expect(linkOf(await enterRoom())).to.equal(`https://example.org/?p=4&uno-room=${CODE}`);
    expect(sharedPage(document)).to.equal('https://example.org/?p=4');
  });

  it('keeps an address that the page names, byte for byte', async () => {
    const link = 'https://example.org/index.php?/games/uno&a=b%20c+d&uno-watch=BBBBBB&e#top';
    expect(linkOf(await enterRoom({}, { link }))).to.equal(
      `https://example.org/index.php?/games/uno&a=b%20c+d&e&uno-room=${CODE}#top`,
    );
  });
});

describe('an invitation', () => {
  freshBrowser();

  for (const address of [
    `?uno-room=${CODE})`,
    `?uno-room=${CODE}.%20See%20you`,
    `?uno-room=kwt%20rbz%E2%80%9D`,
    `?uno-room=${CODE}?utm_source=chat`,
    `?a=1&amp;uno-room=${CODE}&fbclid=1`,
    `?simon-room=BBBBBB&uno-room=${CODE}`,
    `#/games?uno-room=${CODE}`,
  ]) {
    it(`opens from ${address}`, async () => {
      history.replaceState(null, '', address);
      expect((await openRoom()).all('#code')[0].value).to.equal('KWT RBZ');
    });
  }

  it('is taken out of the address, and leaves the rest as it was', async () => {
    history.replaceState(null, '', `/index.php?uno-room=${CODE}&/games/uno#top`);
    await (await openRoom()).press('Back');
    expect(location.href).to.equal(`${location.origin}/index.php?/games/uno#top`);
  });

  it('can be pasted whole into the field for the code', async () => {
    const see = await openRoom();
    await see.press('Join with a code');
    await see.fill('#code', `Come and play (https://example.org/?uno-room=${CODE})!`);
    expect(see.all('#code')[0].value).to.equal('KWT RBZ');
  });

  it('opens when a router reaches it, each time', async () => {
    const see = await openRoom();
    for (let time = 0; time < 2; time++) {
      followLink(`uno-room=${CODE}`);
      dispatchEvent(new PopStateEvent('popstate'));
      await see.settled();
      expect(see.all('#code')[0].value).to.equal('KWT RBZ');
      await see.press('Back');
    }
  });
});
