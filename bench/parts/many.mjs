import { GAMES, standalone } from '../lib/lab.mjs';
import { figure, interleave, median, summary } from '../lib/samples.mjs';

/** All thirty are in sight at once. */
const PAGE = {
  driver: 'many',
  scripts: [standalone('arcade')],
  body: '<style>body > * { float: left; width: 360px; height: 480px }</style>',
  width: 6 * 360,
  height: 5 * 480,
};

export async function measure(lab) {
  async function sample(count) {
    const tab = await lab.open(PAGE);
    const tags = Array.from({ length: count }, (_, index) => GAMES[index % GAMES.length].tag);
    const emptyKb = await tab.heapKb();
    const ms = await tab.call('addGames', tags);
    const kB = (await tab.heapKb()) - emptyKb;
    await tab.close();
    return { ms: ms / count, kB: kB / count };
  }
  const { few, many } = await interleave(
    { few: () => sample(3), many: () => sample(30) },
    { rounds: 7 },
  );

  return Object.entries({ kB: 'Memory', ms: 'Start-up time' }).map(([unit, what]) => {
    const [amongFew, amongMany] = [few, many].map((side) => side.map((one) => one[unit]));
    const ratio = median(amongMany) / median(amongFew);
    return {
      what: `${what} a game, 30 on a page`,
      ours: summary(amongMany, unit),
      against: `3 on a page: ${summary(amongFew, unit)}`,
      ratio: `${figure(ratio)}× as much`,
      target: 'at most 1×',
      met: ratio <= 1,
    };
  });
}
