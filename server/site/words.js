// Gives the page's elements their words in the page's language. English is built in.
const { lang } = document.documentElement;
const main = document.querySelector('main');

if (lang !== 'en') {
  const strings = await import(`../kit/strings/${lang}.js`);
  const { game } = main.dataset;
  for (const element of main.querySelectorAll(`:not(${CSS.escape(game)}-model)`)) {
    const words = strings[/^arcade-(.+)/.exec(element.localName)?.[1] ?? game];
    if (words && element.localName.includes('-')) element.strings = words;
  }
}
