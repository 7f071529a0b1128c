type Text = string | null | undefined;

/** Where `connect` keeps scores and matches. Either method may be asynchronous, or throw. */
export interface Store {
  get(key: string): Text | PromiseLike<Text>;
  set(key: string, value: string): unknown;
}
