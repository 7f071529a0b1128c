import { expect } from '@open-wc/testing';
import { createDebris } from '../../../models/debris/debris.js';
import { replay } from '../../fixtures/debris/replay.mjs';
import { fixture } from './scenes.js';

it('a recorded run of Space Debris ends in its recorded state in this browser', async () => {
  const recording = await fixture('recorded-run');
  expect(replay(createDebris, recording).view()).to.deep.include(recording.final);
});
