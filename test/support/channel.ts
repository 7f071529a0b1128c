const TOPICS = ['join', 'presence', 'intent', 'state', 'status', 'saved', 'refused'];

/** Records the details that pass on a channel, by topic, and sends on it as a page would. */
export function tap(channel: EventTarget, game: string) {
  const heard = Object.fromEntries([...TOPICS, 'over'].map((topic) => [topic, []]));
  for (const topic of TOPICS) {
    channel.addEventListener(`${game}-${topic}`, (event) => heard[topic].push(event.detail));
  }
  channel.addEventListener('game-over', (event) => heard.over.push(event.detail));
  const emit = (topic, detail) =>
    channel.dispatchEvent(new CustomEvent(`${game}-${topic}`, { detail }));
  return {
    channel,
    heard,
    emit,
    send: (intent) => emit('intent', intent),
    get state() {
      return heard.state.at(-1);
    },
    get status() {
      return heard.status.at(-1);
    },
  };
}
