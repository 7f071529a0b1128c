/** Lets the computer show its sequence, and gives the pads that lit. */
export function watch(model) {
  const pads = [];
  while (model.view().phase !== 'listening') {
    model.advance(model.wakeInMs());
    if (model.view().lit) pads.push(model.view().lit);
  }
  return pads;
}

/** Repeats this many rounds correctly, and gives the last sequence. */
export function playRounds(model, rounds) {
  let pads = [];
  for (let round = 0; round < rounds; round++) {
    pads = watch(model);
    for (const pad of pads) model.send({ type: 'press', pad });
  }
  return pads;
}

export const other = (pad) => (pad === 'red' ? 'blue' : 'red');

export const lose = (model) => model.send({ type: 'press', pad: other(watch(model)[0]) });

export const asCode = (pads) => pads.map((pad) => (pad === 'red' ? '.' : '-')).join('');
