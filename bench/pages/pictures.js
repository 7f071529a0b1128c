// A page's own art for Debris: an SVG with a gradient, as a logo might be.
const PICTURE = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
    <linearGradient id="g"><stop stop-color="#f53"/><stop offset="1" stop-color="#fb3"/></linearGradient>
    <rect width="40" height="40" rx="12" fill="url(#g)"/>
    <path d="M20 6l12 27h-7l-5-13-5 13H8z" fill="#fff"/>
  </svg>`,
)}`;

export async function loadPicture() {
  const image = Object.assign(new Image(), { src: PICTURE });
  await image.decode();
  return image;
}

export async function usePictures(view) {
  view.shipImage = view.rockImage = PICTURE;
  await view.updateComplete;
  await loadPicture();
}
