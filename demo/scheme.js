// Light or dark, as chosen in the arcade. A classic script, so that it runs before the first paint.
{
  const applyScheme = () => {
    const { scheme = '' } = JSON.parse(localStorage.getItem('arcade-demo:look')) ?? {};
    document.documentElement.style.colorScheme = scheme;
  };
  try {
    applyScheme();
    // Back can bring a page from before the choice.
    addEventListener('pageshow', applyScheme);
  } catch {
    // Storage is blocked, and the page follows the system.
  }
}
