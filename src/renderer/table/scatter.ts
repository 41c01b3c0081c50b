/** A fixed figure from 0 up to 1 that looks random, so that scenery is the same every time it is drawn. */
export function scatter(item: number, aspect: number): number {
  const noise = Math.sin(item * 127.1 + aspect * 311.7) * 43758.5453;
  return noise - Math.floor(noise);
}
