/** For a place that was read from a file, and so may be wrong. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new Error('it points to something that is not there');
  return item;
}
