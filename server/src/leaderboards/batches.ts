/** Well within what a database takes in one statement, and quick to build. */
const BATCH = 200;

/** Runs a statement for each slice of the items, in order. */
export async function inBatches<Item>(
  items: readonly Item[],
  statement: (some: Item[]) => { execute(): Promise<unknown> },
) {
  for (let start = 0; start < items.length; start += BATCH) {
    await statement(items.slice(start, start + BATCH)).execute();
  }
}
