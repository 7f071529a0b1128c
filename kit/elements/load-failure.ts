// The words for a failed download cannot be a download themselves, so every language is here.
const WORDS = {
  en: ['This did not load. Try again, or reload the page.', 'Try again'],
  es: ['No se ha podido cargar. Reinténtalo o recarga la página.', 'Reintentar'],
  de: ['Laden fehlgeschlagen. Versuche es erneut oder lade die Seite neu.', 'Erneut versuchen'],
  fr: ['Échec du chargement. Réessayez ou rechargez la page.', 'Réessayer'],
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
  const notice = Object.assign(document.createElement('p'), {
    lang,
    role: 'alert',
    className: 'notice',
  });
  notice.part.add('notice');
  notice.append(message, ' ', button);
  return notice;
}
