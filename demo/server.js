// The address of the demo's room server. `npm start` runs one, and answers for this file itself.
// On a static host, name your own server here. With none, the pages leave out what needs one.
export const server = null;

// Where other devices on the network reach this demo, after `npm start -- --host`.
export const networkOrigin = null;
