const KEY = 'arcade-elements:muted';

export function recallMuted() {
  try {
    return localStorage.getItem(KEY) === 'true';
  } catch {
    return false;
  }
}

export function rememberMuted(muted: boolean) {
  try {
    localStorage.setItem(KEY, `${muted}`);
  } catch {
    // With storage blocked or full, the choice holds for this visit.
  }
}
