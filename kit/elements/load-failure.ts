// The words for a failed download cannot be a download themselves, so every language is here.
const WORDS = {
  en: ['Could not load this.', 'Try again'],
  es: ['No se ha podido cargar.', 'Reintentar'],
  de: ['Das Laden ist fehlgeschlagen.', 'Erneut versuchen'],
  fr: ['Le chargement a échoué.', 'Réessayer'],
} as const;

/** A message and a button, in plain DOM: Lit may be what failed to load. */
export function loadFailure(locale: string | null | undefined, retry: () => void): HTMLElement {
  const language = locale?.slice(0, 2).toLowerCase() ?? '';
  const lang = language in WORDS ? (language as keyof typeof WORDS) : 'en';
  const [message, label] = WORDS[lang];
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'button',
    textContent: label,
    onclick: retry,
  });
  button.part.add('button');
  const notice = Object.assign(document.createElement('p'), { lang, role: 'alert' });
  notice.part.add('notice');
  notice.append(message, ' ', button);
  return notice;
}
