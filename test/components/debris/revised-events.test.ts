import { expect } from '@open-wc/testing';
import { RevisedEvents } from '../../../components/debris/team/revised-events.js';

const burst = (tick, fields = {}) => ({
  ...{ id: 1, tick, type: 'burst', seat: 0, rock: 7, kind: 'plain', radius: 13, x: 100, y: 100 },
  ...fields,
});
const shot = (tick, fields = {}) => ({ id: 1, tick, type: 'shot', seat: 1, x: 5, y: 5, ...fields });

/** The ticks of the events that each state brings, after a first one with none. */
function shown(...states) {
  const cursor = new RevisedEvents();
  cursor.take({ phase: 'playing', tick: 100, events: [] });
  return states.map(([tick, ...events]) =>
    cursor.take({ phase: 'playing', tick, events }).map((event) => event.tick),
  );
}

describe('Space Debris: events under prediction', () => {
  it('shows an event once, though its tick repeats or its id changes', () => {
    expect(shown([101, burst(101)], [101, burst(101)], [102, burst(101, { id: 9 })])).to.eql([
      [101],
      [],
      [],
    ]);
  });

  it('shows one that arrives late, under an id that another had', () => {
    expect(shown([110, shot(110)], [111, burst(95), shot(110, { id: 2 })])).to.eql([[110], [95]]);
  });

  it('knows one that has moved in time and place, to another player or to another rock id', () => {
    const moved = burst(104, { seat: 2, x: 108 });
    expect(
      shown([101, burst(101)], [102], [104, moved], [105, { ...moved, rock: 8, tick: 103 }]),
    ).to.eql([[101], [], [], []]);
  });

  it('does not take another rock, or the same one much later, for one that was withdrawn', () => {
    const other = burst(103, { rock: 8, x: 500 });
    expect(shown([101, burst(101)], [103, other], [125, other, burst(125)])).to.eql([
      [101],
      [103],
      [125],
    ]);
  });

  it('shows each of a run of shots, also when all of them shift', () => {
    expect(shown([110, shot(100), shot(110)], [122, shot(102), shot(112), shot(122)])).to.eql([
      [100, 110],
      [122],
    ]);
  });

  it('shows nothing again after a step back, not even what had aged out', () => {
    const [old, recent] = [shot(101), burst(130)];
    expect(shown([101, old], [132, recent], [128, old], [132, recent])).to.eql([
      [101],
      [130],
      [],
      [],
    ]);
  });

  it('skips what happened before a leap', () => {
    expect(shown([900, burst(890)], [901, burst(890), shot(901)])).to.eql([[], [901]]);
  });
});
