/** `flatMap`, for code that runs at every choice: V8's own takes several times as long. */
export function gather<T, U>(items: readonly T[], listOf: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const found of listOf(item)) all.push(found);
  return all;
}
