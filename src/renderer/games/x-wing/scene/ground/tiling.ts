// How plates and lengths of trench cover the world, with no gap and no overlap.
import type { Rect } from '@shared/geometry/plane';
import type { TableMap } from '@shared/x-wing/table';
import { trenchOf, zoneStart } from '@shared/x-wing/trench';

/** About how long a plate is, in millimetres. */
const PLATE = 185;
/** A larger mat than this gets larger plates, so that the whole table never takes many more. */
const ROOMY = { width: 2400, height: 1400 };
/** How many different tiles there are of each sort. */
const KINDS = { mat: 14, beside: 3, beyond: 3, trench: 3 };

type Stretch = [from: number, to: number];

export interface Tile extends Rect {
  /** Those of the mat that are in line with the trench lie `beside` it. */
  sort: keyof typeof KINDS;
  kind: number;
}

/** Equal parts of about that length. */
export function divided([from, to]: Stretch, length: number): Stretch[] {
  const count = to > from ? Math.max(1, Math.round((to - from) / length)) : 0;
  const at = (part: number) => from + ((to - from) * part) / count;
  return Array.from({ length: count }, (_, part) => [at(part), at(part + 1)]);
}

/** Carries the stretches on at both ends, to cover `seen`. Each has its place in the row, which may be negative. */
function extended(inner: Stretch[], seen: Stretch, length: number) {
  const [start, end] = [inner[0]?.[0] ?? 0, inner.at(-1)?.[1] ?? 0];
  const [before, after] = [Math.ceil((start - seen[0]) / length), Math.ceil((seen[1] - end) / length)];
  const parts = [];
  for (let place = -Math.max(0, before); place < inner.length + Math.max(0, after); place++) {
    const outer = place < 0 ? start + place * length : end + (place - inner.length) * length;
    const [from, to] = inner[place] ?? [outer, outer + length];
    if (to > seen[0] && from < seen[1]) parts.push({ from, to, place, isBeyond: !inner[place] });
  }
  return parts;
}

/** The tiles that cover `seen`. Their edges fall on the mat's and the trench's. */
export function tilesOver(map: TableMap, seen: Rect): Tile[] {
  const { width, height } = map;
  const trench = trenchOf(map);
  const length = PLATE * Math.max(1, width / ROOMY.width, height / ROOMY.height);
  const end = zoneStart(trench, trench.zones + 1);
  const [below, above] = [divided([0, trench.minY], length), divided([trench.maxY, height], length)];
  const zones = divided([trench.startX, end], trench.zoneLength).flatMap((zone) => divided(zone, length));
  const inLine = [...divided([0, trench.startX], length), ...zones, ...divided([end, width], length)];
  const rows = extended([...below, [trench.minY, trench.maxY], ...above], [seen.minY, seen.maxY], length);

  return rows.flatMap((row) => {
    const isInLine = row.place === below.length;
    const columns = extended(isInLine ? inLine : divided([0, width], length), [seen.minX, seen.maxX], length);
    return columns.map(({ from, to, place, isBeyond }): Tile => {
      const isTrench = isInLine && (from + to) / 2 > trench.startX && (from + to) / 2 < end;
      const sort = isBeyond || row.isBeyond ? 'beyond' : isTrench ? 'trench' : isInLine ? 'beside' : 'mat';
      // Each row starts further on, so that no tile is near its twin.
      const kind = (((place + row.place * 4) % KINDS[sort]) + KINDS[sort]) % KINDS[sort];
      return { minX: from, maxX: to, minY: row.from, maxY: row.to, sort, kind };
    });
  });
}
