// The Death Star's plates and its trench. They are pictures that are stretched to fit, so a drag paints nothing.
import type { Trench } from '@shared/x-wing/table';
import { memo } from 'react';
import type { Size } from '../../../../table/camera';
import { Picture } from '../../../../ui/Picture';
import { plateArt } from '../../scene/ground/plating';
import { trenchArt } from '../../scene/ground/trench-art';

const PLATE = 185;
const PLATE_KINDS = 8;
/** A larger table has larger plates, and no more of them. */
const MOST_PLATES = 13;

const range = (length: number) => Array.from({ length }, (_, place) => place);

export const Plates = memo(function Plates({ width, height }: Size) {
  const side = Math.max(PLATE, width / MOST_PLATES, height / MOST_PLATES);
  const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
  const grid = `repeat(${rows}, ${(side / height) * 100}%) / repeat(${columns}, ${(side / width) * 100}%)`;
  return (
    <div className="plates" style={{ grid }}>
      {range(rows).flatMap((row) =>
        range(columns).map((column) => (
          <Picture
            key={`${row} ${column}`}
            art={plateArt({ width: PLATE, height: PLATE }, (column + row * 3) % PLATE_KINDS, false)}
            width={220}
          />
        )),
      )}
    </div>
  );
});

export const zoneArt = (ends: (-1 | 1)[]) => trenchArt({ width: 200, height: 150 }, 0, [-25, 25], ends);

export const Zones = memo(function Zones({ zones }: Pick<Trench, 'zones'>) {
  return range(zones).map((passed) => (
    <span key={passed} className="zone">
      <Picture art={zoneArt(([-1, 1] as const).filter((end) => passed === (end < 0 ? 0 : zones - 1)))} width={260} />
      <small>{passed + 1}</small>
    </span>
  ));
});
