// A group's own mat. The format is in docs/playing/maps.md: a `TrenchMap`, less what can be worked out, in any unit.
import { parseJson } from '@engine/files/json';
import { readText } from '@engine/files/text';
import type { Point } from '@shared/geometry/plane';
import { USUAL_ROUNDS } from '@shared/x-wing/setup';
import type { TrenchMap } from '@shared/x-wing/table';
import { checkFitForNewGame, faultsOf } from './checks';
import { MILLIMETRES_IN, readMapFields, tidy, type MapFile } from './fields';

const UNNAMED = 'Custom map';
/** From the end of the trench, as in MAP-5. */
const PORT_INSET = 10;

export function completed({ units = 'mm', trench, ...file }: MapFile): TrenchMap {
  const mm = (length: number) => tidy(length * MILLIMETRES_IN[units]);
  const at = ({ x, y }: Point) => ({ x: mm(x), y: mm(y) });
  const across = (share: number) => trench.minY + (trench.maxY - trench.minY) * share;
  const lanes = trench.laneY ?? { left: across(5 / 6), middle: across(1 / 2), right: across(1 / 6) };
  const rows = trench.rowOffset ?? { imperials: trench.zoneLength / 4, rebels: (trench.zoneLength * 3) / 4 };
  const end = mm(trench.startX + trench.zones * trench.zoneLength);
  return {
    name: file.name || UNNAMED,
    width: mm(file.width),
    height: mm(file.height),
    rebelLine: mm(file.rebelLine),
    imperialLine: mm(file.imperialLine),
    trench: {
      startX: mm(trench.startX),
      zones: trench.zones,
      zoneLength: mm(trench.zoneLength),
      minY: mm(trench.minY),
      maxY: mm(trench.maxY),
      laneY: { left: mm(lanes.left), middle: mm(lanes.middle), right: mm(lanes.right) },
      rowOffset: { imperials: mm(rows.imperials), rebels: mm(rows.rebels) },
    },
    port: file.port ? at(file.port) : { x: tidy(end - PORT_INSET), y: mm(lanes.middle) },
    turrets: file.turrets.map(at),
  };
}

/** Refuses a map that cannot be played in so many rounds, or saved. A map that it returns passes again, unchanged. */
export function checkMap(input: unknown, { mayBeSaved = false, rounds = USUAL_ROUNDS } = {}): TrenchMap {
  const file = readMapFields(input);
  const [map, units] = [completed(file), file.units ?? 'mm'];
  const [fault] = faultsOf(map, units);
  if (fault) throw fault;
  if (!mayBeSaved) checkFitForNewGame(map, units, rounds);
  return map;
}

export const readMapFile = (bytes: Uint8Array, rounds?: number): TrenchMap =>
  checkMap(parseJson(readText(bytes, 'map'), { handWritten: true }), { rounds });
