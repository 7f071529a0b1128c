const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A model hears intents and answers with states. In this one, the last flash comes first. */
export function playBackwards(channel) {
  let sequence = [];
  let answers = [];
  /** Rises when a showing must stop. */
  let showings = 0;
  let state = { phase: 'idle', round: 0, lit: null, progress: 0, decoded: '', mode: 'classic' };

  function publish(changes) {
    state = { ...state, ...changes };
    channel.dispatchEvent(new CustomEvent('simon-state', { detail: state }));
  }

  function nextRound() {
    sequence.push(Math.random() < 0.5 ? 'red' : 'blue');
    answers = [...sequence];
    publish({ phase: 'showing', round: sequence.length, progress: 0, expected: null });
    if (!state.paused) show();
  }

  async function show() {
    const showing = ++showings;
    for (const lit of sequence.flatMap((pad) => [pad, null])) {
      await wait(lit ? 300 : 400);
      if (showing !== showings) return;
      publish({ lit });
    }
    publish({ phase: 'listening' });
  }

  function setPaused(paused) {
    showings++;
    publish({ paused, lit: null });
    if (!paused && state.phase === 'showing') show();
  }

  function press(pad) {
    const expected = answers.pop();
    if (pad !== expected) return lose(expected);
    const progress = 100 * (1 - answers.length / sequence.length);
    publish({ progress, phase: answers.length ? 'listening' : 'resting' });
    if (!answers.length) wait(800).then(nextRound);
  }

  function lose(expected) {
    const detail = { game: 'simon', score: sequence.length - 1 };
    sequence = [];
    publish({ phase: 'lost', expected });
    channel.dispatchEvent(new CustomEvent('game-over', { detail, bubbles: true, composed: true }));
  }

  channel.addEventListener('simon-join', () => publish());
  channel.addEventListener('simon-intent', ({ detail: { type, pad } }) => {
    if (type === 'start' && !sequence.length) nextRound();
    if (type === 'press' && state.phase === 'listening' && !state.paused) press(pad);
    if ((type === 'pause' || type === 'resume') && sequence.length) setPaused(type === 'pause');
  });
  publish();
}
