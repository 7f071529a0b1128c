export interface UnoProtocol {
  intent: never;
  state: never;
  result: never;
  errorCode: never;
}
