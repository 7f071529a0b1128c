import { nothing } from 'lit';
import { iconButton } from './icon-button.js';

/** Nothing, where the page may not fill the screen. Draw it again on `fullscreenchange`. */
export function fullScreenButton(label: string, host: Element) {
  const page = host.ownerDocument;
  if (!page.fullscreenEnabled) return nothing;
  const isFull = host.matches(':fullscreen');
  return iconButton({
    name: 'full-screen',
    label,
    path: isFull ? 'M4 9h5V4m6 0v5h5m0 6h-5v5m-6 0v-5H4' : 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
    pressed: isFull,
    press: () => void (isFull ? page.exitFullscreen() : host.requestFullscreen()).catch(() => {}),
  });
}
