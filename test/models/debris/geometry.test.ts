import { expect } from '@open-wc/testing';
import { cos, sin, wrap } from '../../../models/debris/geometry.js';

describe('Space Debris: exact geometry', () => {
  it("agrees with the engine's own sine and cosine to nine places", () => {
    for (let angle = -20; angle < 20; angle += 0.037) {
      expect(sin(angle)).to.be.closeTo(Math.sin(angle), 1e-9);
      expect(cos(angle)).to.be.closeTo(Math.cos(angle), 1e-9);
    }
  });

  it('wraps to below the size, even from just under 0', () => {
    expect([-1e-17, -800, -1, 800, 1601].map((x) => wrap(x, 800))).to.deep.equal([0, 0, 799, 0, 1]);
  });
});
