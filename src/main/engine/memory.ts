// What keeps the rules and the bots fast: mostly, working a thing out once.

type Memory<Key, Value> = { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown };

export function remembered<Key, Value>(memory: Memory<Key, Value>, key: Key, workOut: () => Value): Value {
  const known = memory.get(key);
  if (known !== undefined) return known;
  const value = workOut();
  memory.set(key, value);
  return value;
}

export function once<Value extends object>(workOut: () => Value): () => Value {
  let known: Value | undefined;
  return () => (known ??= workOut());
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

/** A subclass of this adds its private fields to the object that it is given, and makes no new one. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Its constructor is its whole purpose.
class Existing {
  constructor(object: object) {
    return object;
  }
}

/**
 * Keeps a value on the object that it was worked out from, in a private field, which no copy, comparison or JSON sees.
 * It lives and dies with that object. A weak map or a hidden property would do the same, but slows every step.
 */
export function attachment<Value>() {
  return class Attachment extends Existing {
    #value: Value | undefined;

    static get(owner: object): Value | undefined {
      return #value in owner ? owner.#value : undefined;
    }

    static set(owner: object, value: Value): Value {
      return ((#value in owner ? owner : new Attachment(owner)).#value = value);
    }

    /** For when play has left the owner behind. What is still attached to it would slow every collection. */
    static release(owner: object): void {
      if (#value in owner) owner.#value = undefined;
    }
  };
}

/** `Array.from` with a length, which is as slow as `flatMap`. */
export function times<T>(amount: number, make: () => T): T[] {
  const all: T[] = [];
  while (all.length < amount) all.push(make());
  return all;
}

/** `flatMap`, for code that runs at every choice: V8's own takes several times as long. */
export function gather<T, U>(items: readonly T[], listOf: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const found of listOf(item)) all.push(found);
  return all;
}
