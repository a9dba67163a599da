/** For an index that the caller knows to be in range. A miss is a bug, so it throws. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

/** 0, 1, …, count - 1. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

/** As `map`, whose arrays V8 marks as having holes and then serialises slowly. For what every move sends or stores. */
export function mapped<Item, Made>(items: readonly Item[], make: (item: Item, index: number) => Made): Made[] {
  const made: (Item | Made)[] = items.slice();
  // An index below the length holds an item, and each is replaced.
  for (let index = 0; index < made.length; index++) made[index] = make(items[index] as Item, index);
  return made as Made[];
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
