// The package's own types would bring Node's into code that is meant for a page.
declare module 'ws' {
  export default WebSocket;
}
