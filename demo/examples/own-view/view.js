const PROMPTS = {
  idle: 'Watch, then repeat',
  showing: 'Watch',
  listening: 'Your turn',
  resting: 'Well done',
  lost: 'You lose',
};

/** A view draws the last state that it heard, and sends intents. It knows no rule. */
export function showSimon(root, channel) {
  const find = (selector) => root.querySelector(selector);
  const emit = (topic, detail) =>
    channel.dispatchEvent(new CustomEvent(`simon-${topic}`, { detail }));
  const keys = root.querySelectorAll('[data-pad]');

  // The model refuses a press out of turn, so a button can keep the focus.
  find('.start').onclick = () => emit('intent', { type: 'start' });
  for (const key of keys) {
    key.onclick = () => emit('intent', { type: 'press', pad: key.dataset.pad });
  }

  channel.addEventListener('simon-state', ({ detail: state }) => {
    find('[role=status]').textContent = PROMPTS[state.phase];
    find('.round').textContent = state.round;
    find('.decoded').textContent = state.decoded || '–';
    find('progress').value = state.progress;
    find('.start').ariaDisabled = !['idle', 'lost'].includes(state.phase);
    for (const key of keys) {
      key.ariaDisabled = state.phase !== 'listening';
      key.classList.toggle('lit', key.dataset.pad === state.lit);
    }
  });

  // The model's clock stands while nobody can see the game.
  document.addEventListener('visibilitychange', () =>
    emit('presence', { view: 'telegraph', visible: !document.hidden }),
  );

  emit('join', { protocol: 1 });
}
