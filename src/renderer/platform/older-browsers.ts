// What the page uses that Safari 17 lacks.

Map.groupBy ??= <Key, Item>(items: Iterable<Item>, keyOf: (item: Item, index: number) => Key) => {
  const groups = new Map<Key, Item[]>();
  [...items].forEach((item, index) => {
    const key = keyOf(item, index);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  });
  return groups;
};

window.requestIdleCallback ??= (work) => window.setTimeout(() => work({ didTimeout: true, timeRemaining: () => 0 }));
window.cancelIdleCallback ??= (waiting) => window.clearTimeout(waiting);
