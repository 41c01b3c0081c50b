// Working a thing out once.

export function remembered<Key, Value>(memory: Map<Key, Value>, key: Key, workOut: () => Value): Value {
  const known = memory.get(key);
  if (known !== undefined) return known;
  const value = workOut();
  memory.set(key, value);
  return value;
}

export function memoised<Key, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => known.get(key) ?? remembered(known, key, () => workOut(key));
}

/** A memory that outlives a game, and so starts afresh once it holds more than `limit` answers. */
export function boundedMemory<Value>(limit: number): (key: string, workOut: () => Value) => Value {
  const known = new Map<string, Value>();
  return (key, workOut) => {
    if (known.size > limit) known.clear();
    return remembered(known, key, workOut);
  };
}
