// Ways to shorten a list that never leave it empty.

export function preferring<Item>(items: Item[], isWanted: (item: Item) => boolean): Item[] {
  const wanted = items.filter(isWanted);
  return wanted.length > 0 ? wanted : items;
}

/** Those that cost no more than `slack` above the cheapest. */
export function cheapest<Item>(items: Item[], costOf: (item: Item) => number, slack = 0): Item[] {
  const costs = items.map(costOf);
  const limit = Math.min(...costs) + slack;
  return items.filter((_, place) => (costs[place] ?? Infinity) <= limit);
}
