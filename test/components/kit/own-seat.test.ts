import { expect } from '@open-wc/testing';
import { OwnSeat } from '../../../kit/elements.js';

/** Sends the public state and then each person's, as a model does. Gives the seats that are taken. */
const taken = (own, people, turn, status = null) =>
  [null, ...people].filter((seat) => own.takes({ seat, turn }, status));

describe('OwnSeat', () => {
  it('takes only the state of the channel’s seat, or a spectator’s', () => {
    expect(taken(new OwnSeat(), [2], 0, { seat: 2 })).to.eql([2]);
    expect(taken(new OwnSeat(), [], 0, { seat: null })).to.eql([null]);
  });

  it('stays with the one person among bots, and never flickers to the public state', () => {
    const own = new OwnSeat();
    taken(own, [1], 0);
    expect([0, 1, 2, null].map((turn) => taken(own, [1], turn))).to.eql([[1], [1], [1], [1]]);
  });

  it('follows the turn among people who share a screen', () => {
    const own = new OwnSeat();
    taken(own, [0, 2], 0);
    const turns = [1, 2, 3, [0, 2], [0]];
    expect(turns.map((turn) => taken(own, [0, 2], turn))).to.eql([[0], [2], [2], [2], [0]]);
  });
});
