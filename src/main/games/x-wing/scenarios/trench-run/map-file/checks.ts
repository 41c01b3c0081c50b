// What makes a map playable. Each check assumes that those before it have passed.
import { Refusal } from '@engine/refusal';
import { TOLERANCE, type Point } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import type { Reason, RuleId } from '@shared/play';
import { BASE_SIZE, MAX, MAX_RANGE, RANGE_BAND, type TableMap, type TrenchMap } from '@shared/x-wing/table';
import { zoneStart } from '@shared/x-wing/trench';
import { checkClock } from '../time-to-port';
import { MILLIMETRES_IN, tidy, type Unit } from './fields';

const BASE = BASE_SIZE.small;
const HALF = BASE / 2;
/** A large base, or two ranks of small ones. */
const DEPLOYMENT_DEPTH = RANGE_BAND;
const BETWEEN_LINES = MAX_RANGE * RANGE_BAND;
/** Four Rebel squads fit behind a line this long. */
const SHORTEST_SIDE = 600;
const SHORTEST_ZONE = 100;
/** Surface turrets are named A to Z. */
const TURRET_LETTERS = 26;

/** A refusal that knows where in the map the fault is. */
export class MapFault extends Refusal {
  constructor(
    why: Reason,
    readonly field: (string | number)[],
  ) {
    super(why);
  }
}

/** Checks the lengths of one rule, and words its refusals in the unit that the file was written in. */
class LengthChecker {
  constructor(
    private readonly unit: Unit,
    private readonly rule: RuleId,
    private readonly part?: MapFault['field'],
  ) {}

  refusal(reason: string, field = ''): MapFault {
    return new MapFault({ reason, rule: this.rule }, this.part ?? [field]);
  }

  say(millimetres: number, round = Math.round): string {
    const hundredths = (100 * millimetres) / MILLIMETRES_IN[this.unit];
    return `${round(tidy(hundredths)) / 100} ${this.unit}`;
  }

  /** A bound is rounded inward, so that typing it in passes. */
  within(field: string, value: number, [min, max]: [number, number], why: string): void {
    if (tidy(value) >= tidy(min) && tidy(value) <= tidy(max)) return;
    const bound = value < min ? `at least ${this.say(min, Math.ceil)}` : `at most ${this.say(max, Math.floor)}`;
    throw this.refusal(`${field} is ${this.say(value)}, but must be ${bound}: ${why}.`, field);
  }
}

function checkTable({ width, height }: TableMap, checker: LengthChecker): void {
  const sides: [number, number] = [SHORTEST_SIDE, MAX.millimetres];
  const inUnits = 'check "units", which may be "mm", "cm" or "in"';
  checker.within('width', width, sides, inUnits);
  checker.within('height', height, sides, inUnits);
}

function checkLines({ width, rebelLine, imperialLine }: TableMap, checker: LengthChecker): void {
  const room = `a fleet needs ${checker.say(DEPLOYMENT_DEPTH, Math.ceil)} behind its line`;
  const order = `both lines are measured from the Rebel edge, and are ${checker.say(BETWEEN_LINES, Math.ceil)} or more apart`;
  const lastLine = width - DEPLOYMENT_DEPTH;
  checker.within('rebelLine', rebelLine, [DEPLOYMENT_DEPTH, Infinity], room);
  checker.within('rebelLine', rebelLine, [0, lastLine - BETWEEN_LINES], order);
  checker.within('imperialLine', imperialLine, [rebelLine + BETWEEN_LINES, Infinity], order);
  checker.within('imperialLine', imperialLine, [0, lastLine], room);
}

function checkTrench({ width, height, trench }: TrenchMap, checker: LengthChecker): void {
  const { startX, zones, zoneLength, minY, maxY } = trench;
  if (zones < 1 || zones > MAX.zones) throw checker.refusal(`trench.zones is ${zones}, but must be 1 to ${MAX.zones}.`);
  checker.within('trench.zoneLength', zoneLength, [SHORTEST_ZONE, Infinity], 'a zone holds two rows of ships');
  checker.within('trench.startX', startX, [0, width - SHORTEST_ZONE], 'the trench starts on the table');
  const shorten = 'lower trench.startX, trench.zones or trench.zoneLength';
  checker.within("The trench's end", startX + zones * zoneLength, [0, width], shorten);

  const lanes = 'the trench lies on the table and is three bases wide, from minY up to maxY';
  checker.within('trench.minY', minY, [0, height - 3 * BASE], lanes);
  checker.within('trench.maxY', maxY, [minY + 3 * BASE, height], lanes);
}

/** RU-17 and RU-18 put a ship on its slot's place, so no two slots may overlap. */
function checkSlots({ trench }: TrenchMap, checker: LengthChecker): void {
  const { laneY, rowOffset, minY, maxY, zoneLength } = trench;
  const lanes = 'the lanes lie inside the trench, a base apart, with right at the lowest y';
  checker.within('trench.laneY.right', laneY.right, [minY + HALF, maxY - HALF - 2 * BASE], lanes);
  checker.within('trench.laneY.middle', laneY.middle, [laneY.right + BASE, maxY - HALF - BASE], lanes);
  checker.within('trench.laneY.left', laneY.left, [laneY.middle + BASE, maxY - HALF], lanes);

  const rows = 'the rows lie inside their zone, with the Rebels a base or more ahead';
  checker.within('trench.rowOffset.imperials', rowOffset.imperials, [HALF, zoneLength - HALF - BASE], rows);
  checker.within('trench.rowOffset.rebels', rowOffset.rebels, [rowOffset.imperials + BASE, zoneLength - HALF], rows);
}

function checkPort({ width, trench, port }: TrenchMap, checker: LengthChecker): void {
  const lastZone = zoneStart(trench, trench.zones);
  checker.within('port.x', port.x, [lastZone, width], 'the port is on the table, in the last zone or beyond it');
  checker.within('port.y', port.y, [trench.minY, trench.maxY], 'the port is in line with the trench');
}

function checkTurretCount({ trench, turrets }: TableMap, checker: LengthChecker): void {
  const most = Math.min(TURRET_LETTERS, MAX.turrets - (trench?.zones ?? 0));
  if (turrets.length > most)
    throw checker.refusal(`turrets lists ${turrets.length}, but this map can have at most ${most}. Remove some.`);
}

function checkTurret(
  { height, rebelLine, imperialLine, trench, turrets }: TableMap,
  turret: Point,
  place: number,
  checker: LengthChecker,
): void {
  const baseAt = (point: Point) => ({ pose: { ...point, heading: 0 }, size: BASE });
  const reaches = (centre: number, min: number, max: number) =>
    centre + HALF > min + TOLERANCE && centre - HALF < max - TOLERANCE;
  const { x, y } = turret;
  const name = `Turret ${place + 1}`;
  checker.within(`${name}'s x`, x, [rebelLine + HALF, imperialLine - HALF], 'its whole base stands between the lines');
  checker.within(`${name}'s y`, y, [HALF, height - HALF], 'its whole base stands on the table');

  const located = `${name}, at x ${checker.say(x)} and y ${checker.say(y)},`;
  if (trench && reaches(x, trench.startX, zoneStart(trench, trench.zones + 1)) && reaches(y, trench.minY, trench.maxY))
    throw checker.refusal(
      `${located} overlaps the trench. Move it aside, or remove it: each zone has a turret already.`,
    );
  const other = turrets.slice(0, place).findIndex((earlier) => overlaps(baseAt(earlier), baseAt(turret)));
  if (other >= 0)
    throw checker.refusal(`${located} overlaps turret ${other + 1}. Put them ${checker.say(BASE, Math.ceil)} apart.`);
}

function faultIn(check: () => void): MapFault[] {
  try {
    check();
    return [];
  } catch (error) {
    if (error instanceof MapFault) return [error];
    throw error;
  }
}

/** Saved games' maps are read through these, so a new check belongs in `checkFitForNewGame`. */
export function faultsOf(map: TableMap, unit: Unit): MapFault[] {
  const { trench, port, turrets } = map;
  const ofGround = faultIn(() => {
    checkTable(map, new LengthChecker(unit, 'MAP-1'));
    checkLines(map, new LengthChecker(unit, 'MAP-2'));
    if (trench && port) {
      checkTrench({ ...map, trench, port }, new LengthChecker(unit, 'MAP-3', ['trench']));
      checkSlots({ ...map, trench, port }, new LengthChecker(unit, 'MAP-4', ['trench']));
      checkPort({ ...map, trench, port }, new LengthChecker(unit, 'MAP-5', ['port']));
    }
    checkTurretCount(map, new LengthChecker(unit, 'MAP-6', ['turrets']));
  });
  if (ofGround.length > 0) return ofGround;
  return turrets.flatMap((turret, place) =>
    faultIn(() => checkTurret(map, turret, place, new LengthChecker(unit, 'MAP-6', ['turrets', place]))),
  );
}

export function checkFitForNewGame(map: TrenchMap, unit: Unit, rounds: number): void {
  checkClock(map, rounds, () => 'Lower trench.zones or trench.startX, or raise rebelLine.');
  const { rebelLine, trench } = map;
  const checker = new LengthChecker(unit, 'MAP-3');
  // On a mat whose trench runs from edge to edge, the Rebels start over zone 1 and still make the whole run.
  const [leeway, skipped] = trench.zones > 1 ? [trench.zoneLength, 'past its first zone'] : [0, 'over the port'];
  const why = `the trench lies behind rebelLine (${checker.say(rebelLine)}), so the Rebels could start ${skipped}`;
  checker.within('trench.startX', trench.startX, [rebelLine - leeway, Infinity], why);
}
