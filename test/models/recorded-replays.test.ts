// Replays and links as releases wrote them. If a change to a rule fails here, add a migration to
// the game's `replay.migrations`, and never edit a fixture.
import { expect } from '@open-wc/testing';
import { replayFromLink } from '../../components/replay/sharing/link.js';
import { verify } from '../../models/index.js';

const fixture = async (name) => (await fetch(`/test/fixtures/replays/${name}.json`)).json();
const [results, links] = await Promise.all(['results', 'links'].map(fixture));

describe('A recorded replay', () => {
  for (const [name, result] of Object.entries(results)) {
    it(`still gives its result: ${name}`, async () => {
      expect(verify(await fixture(name))).to.deep.include({ ok: true, result });
    });
  }

  for (const [name, link] of Object.entries(links)) {
    it(`still opens from its link: ${name}`, async () => {
      expect(await replayFromLink(link)).to.eql(await fixture(name));
    });
  }
});
