export interface DebrisProtocol {
  intent: never;
  state: never;
  result: never;
  errorCode: never;
}
