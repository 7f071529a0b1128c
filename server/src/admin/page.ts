import { fileURLToPath } from 'node:url';
import { Router } from 'express';

// Addresses are relative, since the server may be under a path.
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>Arcade admin</title>
<link rel="icon" href="data:,">
<script type="module" src="kit/loader.js"></script>
<script type="module" src="admin/page.js"></script>
<body style="margin: 0"><admin-page></admin-page></body>
</html>`;

/** The page holds the token and shows what strangers typed, so only the server's own scripts run. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The page itself holds no data, and asks for the token. Its source is in `server/admin/`. */
export function adminPage() {
  const script = fileURLToPath(new URL('./admin-page.js', import.meta.url));
  return Router({ strict: true })
    .get('/admin/', (_request, response) => response.redirect('../admin'))
    .get('/admin', (_request, response) => {
      response.set({ 'content-security-policy': POLICY, 'referrer-policy': 'same-origin' });
      response.type('html').send(PAGE);
    })
    .get('/admin/page.js', (_request, response) =>
      response.sendFile(script, { dotfiles: 'allow' }),
    );
}
