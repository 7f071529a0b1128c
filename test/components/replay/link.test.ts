import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  replayFromLink,
  replayToLink,
  withoutReplay,
} from '../../../components/replay/sharing/link.js';
import { sharerOf } from '../../../components/replay/sharing/sharer.js';
import { createDebris, verify } from '../../../models/index.js';
import { flyDebris } from '../../support/played.js';
import { REPLAYS } from './replays.js';

const PAGE = 'https://example.org/games?id=4';

const codeOf = (promise) =>
  promise.then(
    () => 'read',
    (error) => error.code,
  );

const through = async (parts, transform) =>
  new Uint8Array(await new Response(new Blob(parts).stream().pipeThrough(transform)).arrayBuffer());

/** A well-formed link round any bytes. */
async function linkOf(...parts) {
  const bytes = await through(parts, new CompressionStream('deflate'));
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${PAGE}#replay=1.${text.replaceAll('+', '-').replaceAll('/', '_')}`;
}

function contentOf(link) {
  const text = atob(link.split('=1.')[1].replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(text, (char) => char.charCodeAt(0));
  return through([bytes], new DecompressionStream('deflate'));
}

describe('A replay link', () => {
  for (const [game, replay] of Object.entries(REPLAYS)) {
    it(`gives back the very same replay of ${game}`, async () => {
      const link = await replayToLink(replay, PAGE);
      expect(link).to.match(/^https:\/\/example\.org\/games\?id=4#replay=1\.[\w-]+$/);
      expect(await replayFromLink(link)).to.eql(replay);
    });
  }

  it('carries a name, which leaves the address with the replay', async () => {
    for (const page of [PAGE, `${PAGE}#/games?tab=2`]) {
      const link = await replayToLink(REPLAYS.simon, page, { name: ' Zoë & replay=#1 ' });
      expect([sharerOf(`${link}).`), withoutReplay(link).href]).to.eql(['Zoë & replay=#1', page]);
      expect(await replayFromLink(link)).to.eql(REPLAYS.simon);
      const nameless = await replayToLink(REPLAYS.simon, link, { name: '\u200b ' });
      expect(nameless).to.equal(await replayToLink(REPLAYS.simon, page));
    }
    expect(sharerOf(`#replay-by=%E2%80%AE${'a'.repeat(99)}%&replay=1.x`)).to.equal('a'.repeat(30));
  });

  it('keeps parts of milliseconds, hundreds of intents and any name', async () => {
    const intents = Array.from({ length: 300 }, (_, n) => ({
      type: 'say',
      words: `Żółw\n🐢 ${n}`,
    }));
    const steps = [[1000 / 60], ...intents.map((_, place) => [place * 1.5, place]), [0]];
    const replay = { ...REPLAYS.simon, intents, steps };
    expect(await replayFromLink(await replayToLink(replay, PAGE))).to.eql(replay);
  });

  it("holds ten minutes of the pilot's flying in 12 kB", async () => {
    const replay = flyDebris(createDebris({ seed: 1 })).replay();
    const minutes = replay.steps.reduce((total, [ms]) => total + ms, 0) / 60_000;
    expect(minutes).to.be.above(8);
    expect(((await replayToLink(replay, PAGE)).length * 10) / minutes).to.be.below(12_000);
  });

  it("keeps a page's route, and replaces an anchor or an earlier replay", async () => {
    const cases = {
      '#/games/simon': '#/games/simon?replay=',
      '#!/games?tab=2': '#!/games?tab=2&replay=',
      '#/games?replay=1.old': '#/games?replay=',
      '#top': '#replay=',
      '#replay=1.old': '#replay=',
    };
    for (const [given, made] of Object.entries(cases)) {
      const link = await replayToLink(REPLAYS.simon, PAGE + given);
      expect(link.replace(/1\.[\w-]+$/, '')).to.equal(PAGE + made);
      expect(await replayFromLink(link)).to.eql(REPLAYS.simon);
    }
  });

  it('survives being pasted from a mail', async () => {
    const link = await replayToLink(REPLAYS.uno, PAGE);
    const wrapped = link.replace(/.{70}/g, '$&\r\n');
    for (const pasted of [` ${link}\n`, `(${link}).`, wrapped, encodeURI(wrapped), `${link}&x=1`]) {
      expect(await replayFromLink(pasted)).to.eql(REPLAYS.uno);
    }
  });

  it('is refused wherever it is cut short', async () => {
    const link = await replayToLink(REPLAYS.simon, PAGE);
    for (let end = link.length - 1; end > 0; end -= 7) {
      expect(await codeOf(replayFromLink(link.slice(0, end)))).to.equal('replay-unreadable');
    }
  });

  it('is refused when it is too new, too long, or inflates past the limit', async () => {
    const link = await replayToLink(REPLAYS.simon, PAGE);
    const header = `${JSON.stringify({ ...REPLAYS.simon, steps: undefined, times: [1e9] })}\n`;
    const cases = [
      [link.replace('=1.', '=2.'), 'replay-too-new'],
      [link + 'A'.repeat(1e6), 'replay-too-large'],
      // Its end is missing, which only a reader that went on to the end would find.
      [(await linkOf(new Uint8Array(60e6))).slice(0, -20), 'replay-too-large'],
      [await linkOf(header, new Uint8Array(1_000_002)), 'replay-too-large'],
      [await linkOf(header, new Uint8Array(2)), 'replay-too-large'],
    ];
    for (const [bad, code] of cases) expect(await codeOf(replayFromLink(bad))).to.equal(code);
  });

  it('is not made of what is no replay', async () => {
    expect(await codeOf(replayToLink({ game: 'simon' }, PAGE))).to.equal('replay-unreadable');
  });

  describe('that is damaged gives a replay or a clear error', () => {
    async function expectClean(link) {
      const outcome = await replayFromLink(link).then(verify, (error) => ({ error }));
      expect(outcome.ok ? 'ok' : outcome.error.code).to.match(/^ok$|^replay-/);
    }

    for (const [game, replay] of Object.entries(REPLAYS)) {
      it(`in the bytes of ${game}`, async () => {
        const content = await contentOf(await replayToLink(replay, PAGE));
        const edit = fc.tuple(fc.nat(content.length - 1), fc.nat(255));
        const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
        const property = fc.asyncProperty(edits, fc.nat(2), async (edits, cut) => {
          const bytes = content.slice(0, content.length - cut);
          for (const [at, byte] of edits) bytes[at] = byte;
          await expectClean(await linkOf(bytes));
        });
        await fc.assert(property, { seed: 1, numRuns: 80 });
      });
    }

    it('in its text', async () => {
      const link = await replayToLink(REPLAYS.simon, PAGE);
      const property = fc.asyncProperty(fc.nat(link.length), fc.string(), (at, text) =>
        expectClean(link.slice(0, at) + text + link.slice(at + 1)),
      );
      await fc.assert(property, { seed: 1, numRuns: 150 });
    });

    it('in its header', async () => {
      const header = { ...REPLAYS.simon, steps: undefined, times: [0, 900] };
      const field = fc.constantFrom(...Object.keys(header));
      const property = fc.asyncProperty(field, fc.jsonValue(), async (name, value) => {
        const line = JSON.stringify({ ...header, [name]: value });
        await expectClean(await linkOf(`${line}\n`, new Uint8Array([0, 1, 1, 2])));
      });
      await fc.assert(property, { seed: 1, numRuns: 150 });
    });
  });
});
