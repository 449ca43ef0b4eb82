/** Works on up to `jobs` items at once, and hands over the results in the order of the items. */
export async function runInOrder<Item, Outcome>(
  items: Iterable<Item>,
  jobs: number,
  work: (item: Item) => Promise<Outcome>,
  deliver: (outcome: Outcome) => void,
): Promise<void> {
  const queue = Iterator.from(items);
  const finished = new Map<number, Outcome>();
  let started = 0;
  let delivered = 0;

  async function worker(): Promise<void> {
    for (let next; !(next = queue.next()).done;) {
      const index = started++;
      finished.set(index, await work(next.value));
      for (; finished.has(delivered); finished.delete(delivered++)) {
        deliver(finished.get(delivered)!);
      }
    }
  }
  await Promise.all(Array.from({ length: jobs }, worker));
}
