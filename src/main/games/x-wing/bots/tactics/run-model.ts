// The rest of the fight in the trench, played out in chances instead of dice, to say how much danger the port is in.
// Pursuers shoot a wave's Rebels one after another, best shot at the port first. The wave behind shoots the pursuers.
import { sum } from '@engine/statistics';
import { LANES } from '@shared/x-wing/table';
import { finePortChance } from '../port';
import { AIM, bestChances, damageChances, type Offence } from './damage-estimates';
import type { ShipModel, Stance } from './ship-model';
import { TUNING } from './tuning';

/** A ship's place in a wave, which it has or is flying toward. A large ship's is above the wave, outside the trench. */
export interface Assignment {
  model: ShipModel;
  wave: number;
  /** The round in which it joins, or this one. */
  from: number;
  /** The chance that it gets there. */
  sure: number;
  shields: number;
  /** Its chance at the port, should it be the one to fire. */
  port: number;
}

export interface RunSetting {
  round: number;
  /** The last wave that is planned for. The one after it can still shoot its pursuers. */
  lastWave: number;
  zones: number;
  /** The shot of a zone's turret, if there are any. */
  turret: Offence | null;
}

interface WaveShip {
  assignment: Assignment;
  skill: number;
  /** The chance that it is in the wave now. */
  present: number;
}

interface Runner extends WaveShip {
  joined: number;
  /** The chance that it is the pursuers' present target, by the damage that it has taken. */
  underFire: number[];
}

interface Wave {
  runners: Runner[];
  pursuers: WaveShip[];
  escorts: WaveShip[];
  hunters: WaveShip[];
  /** The chance that every runner has been ejected. */
  cleared: number;
  due: Assignment[];
}

const NEGLIGIBLE = 0.03;
const MOST_SKILL = 99;

const stanceIn = ({ model }: Assignment, isNow: boolean): Stance => (isNow ? model.now : model.later);
const canFire = ({ model }: Assignment, isNow: boolean) => !isNow || !model.ship.hadCombatTurn;

function headcount(members: WaveShip[] | undefined, least = 0, most = MOST_SKILL): number {
  let count = 0;
  if (members) for (const { skill, present } of members) if (skill >= least && skill <= most) count += present;
  return count;
}

/** A ship cannot use the lane of one ahead that moves later, so unequal skills share three lanes between two waves. */
function roomFor(
  { model }: Assignment,
  own: WaveShip[],
  ahead: WaveShip[] | undefined,
  behind: WaveShip[] | undefined,
): number {
  const { skill } = model.ship;
  const taken = Math.max(
    headcount(own),
    headcount(own, -1, skill) + headcount(ahead, skill + 1),
    headcount(own, skill) + headcount(behind, -1, skill - 1),
  );
  return Math.max(0, Math.min(1, LANES.length - taken));
}

function join(wave: Wave, assignment: Assignment, isNow: boolean, ahead?: Wave, behind?: Wave): void {
  const { isRebel, ship } = assignment.model;
  const { skill } = ship;
  if (ship.base === 'large')
    return void wave[isRebel ? 'escorts' : 'hunters'].push({ assignment, skill, present: assignment.sure });
  const row = isRebel ? 'runners' : 'pursuers';
  const present =
    assignment.sure * (isNow && ship.slot ? 1 : roomFor(assignment, wave[row], ahead?.[row], behind?.[row]));
  if (present < NEGLIGIBLE) return;
  if (!isRebel) return void wave.pursuers.push({ assignment, skill, present });
  const underFire = [wave.cleared * present];
  for (let shield = 0; shield < assignment.shields; shield++) underFire.push(0);
  wave.cleared *= 1 - present;
  wave.runners.push({ assignment, skill, present, joined: present, underFire });
}

/** Gives the chance that it ejects a runner. */
function fireOnRunners(wave: Wave, offence: Offence, range: number, likely: number, isNow: boolean): number {
  let passed = 0;
  let total = 0;
  for (const runner of wave.runners) {
    const { underFire } = runner;
    if (passed === 0 && runner.present < 1e-3) continue;
    const chances = bestChances(
      offence,
      stanceIn(runner.assignment, isNow).defence,
      range,
      runner.assignment.model.ship.id,
    );
    let ejected = 0;
    for (let taken = underFire.length - 1; taken >= 0; taken--) {
      const shotAt = (underFire[taken] ?? 0) * likely;
      if (shotAt < 1e-4) continue;
      underFire[taken] = (underFire[taken] ?? 0) - shotAt * (1 - (chances[0] ?? 0));
      for (let damage = 1; damage < chances.length; damage++) {
        const share = shotAt * (chances[damage] ?? 0);
        if (taken + damage < underFire.length) underFire[taken + damage] = (underFire[taken + damage] ?? 0) + share;
        else ejected += share;
      }
    }
    underFire[0] = (underFire[0] ?? 0) + passed * runner.joined;
    passed = passed * (1 - runner.joined) + ejected;
    runner.present -= ejected;
    total += ejected;
  }
  wave.cleared += passed;
  return total;
}

/** Gives the chance that it ejects a pursuer. */
function fireOnPursuers({ pursuers }: Wave, offence: Offence, likely: number, isNow: boolean): number {
  const crowd = Math.max(1, headcount(pursuers));
  let total = 0;
  for (const pursuer of pursuers) {
    const { defence } = stanceIn(pursuer.assignment, isNow);
    const misses = ((damageChances(offence, defence, 1)[0] ?? 1) + (damageChances(offence, defence)[0] ?? 1)) / 2;
    const ejected = (pursuer.present * likely * (1 - misses)) / crowd / (1 + pursuer.assignment.shields);
    pursuer.present -= ejected;
    total += ejected;
  }
  return total;
}

function coveringFire(wave: Wave, behind: Wave | undefined, isNow: boolean): number {
  if (wave.pursuers.length === 0) return 0;
  let ejected = 0;
  for (const { assignment, present } of wave.runners) {
    const dice = assignment.model.turretDice;
    if (dice > 0 && canFire(assignment, isNow))
      ejected += fireOnPursuers(wave, { dice, aim: AIM.plain }, present * 0.8, isNow);
  }
  for (const { assignment, present } of behind?.runners ?? []) {
    if (canFire(assignment, isNow))
      ejected += fireOnPursuers(wave, stanceIn(assignment, isNow).offence, present, isNow);
  }
  for (const escort of wave.escorts) {
    ejected += fireOnPursuers(wave, escort.assignment.model.later.offence, escort.present, isNow);
    escort.present *= TUNING.escortKeepsUp;
  }
  return ejected;
}

/** About one pursuer of a row gets directly behind the target. */
function pursuingFire(wave: Wave, isNow: boolean, fasterThan: number): number {
  const close = Math.min(0.7, 1 / Math.max(1, headcount(wave.pursuers)));
  let ejected = 0;
  for (const { assignment, skill, present } of wave.pursuers) {
    if (!canFire(assignment, isNow) || skill <= fasterThan || present < NEGLIGIBLE) continue;
    const { offence } = stanceIn(assignment, isNow);
    ejected += fireOnRunners(wave, offence, 1, present * close, isNow);
    ejected += fireOnRunners(wave, offence, 2, present * (1 - close), isNow);
  }
  for (const hunter of wave.hunters) {
    const { assignment, skill, present } = hunter;
    if (canFire(assignment, isNow) && skill > fasterThan)
      ejected += fireOnRunners(wave, stanceIn(assignment, isNow).offence, 2, present, isNow);
    hunter.present *= TUNING.escortKeepsUp;
  }
  return ejected;
}

/** The chance that the wave destroys the port, and what it has to spare. Its shooter must move after the last wave's. */
function finish(wave: Wave, ahead: Wave | undefined, isNow: boolean): { chance: number; spare: number } {
  const [first] = wave.runners;
  if (first) pursuingFire(wave, isNow, first.skill);
  let [chance, spare, onward] = [0, 0, 0];
  for (const { assignment, present, joined, underFire } of wave.runners.toReversed()) {
    const { skill, activated } = assignment.model.ship;
    const later = isNow && activated ? [] : (ahead?.runners ?? []).filter((shooter) => shooter.skill > skill);
    const own = assignment.port * (1 - sum(later.map((shooter) => sum(shooter.underFire))));
    const best = Math.max(own, onward);
    chance += sum(underFire) * best;
    onward = joined * best + (1 - joined) * onward;
    spare +=
      (assignment.model.screens ? best : own) *
      (present * underFire.length - sum(underFire.map((share, taken) => share * taken)));
  }
  return { chance, spare };
}

/** What a wave is worth if no pursuer comes, with each further ship counting for less. */
function unopposed(assignments: Assignment[]): number {
  let [worth, share, crew] = [0, 1, 0];
  for (const { model, port, sure } of assignments) {
    if (!model.isRebel || port === 0) continue;
    const present = sure * Math.max(0, Math.min(1, LANES.length - crew));
    // A ship that screens others, as Biggs does, is worth as much as the best of them.
    worth +=
      share * present * (model.screens ? Math.max(...assignments.map((other) => other.port * other.sure), port) : port);
    share *= 1 - present * TUNING.crowding;
    crew += present;
  }
  return worth;
}

const byTargetOrder = (a: Assignment, b: Assignment) =>
  a.from - b.from ||
  Number(b.model.screens) - Number(a.model.screens) ||
  b.port - a.port ||
  b.sure - a.sure ||
  a.shields - b.shields;

/** Whoever is ejected comes down over the same zone, where the next wave passes a round later. */
function rejoin(next: Wave | undefined, [member]: WaveShip[], from: number, sure: number, port: number): void {
  if (!next || !member || sure < NEGLIGIBLE) return;
  const assignment = {
    model: member.assignment.model,
    wave: member.assignment.wave + 1,
    from,
    sure: Math.min(1, sure),
    shields: 0,
    port,
  };
  const place = next.due.findIndex((other) => other.from > from);
  next.due.splice(place < 0 ? next.due.length : place, 0, assignment);
}

/**
 * Minus the log of the Imperials' chance, so that waves add up and a near certainty is still worth improving. A little
 * is added for spare runners; otherwise the first of three ejections would seem to gain nothing.
 */
export function dangerToPort(assignments: Assignment[], { round: now, lastWave, zones, turret }: RunSetting): number {
  const waves: (Wave | undefined)[] = [];
  const sorted = assignments.toSorted(byTargetOrder);
  const first = Math.min(...sorted.map(({ wave, model }) => (model.isRebel ? wave : lastWave + 1)));
  for (let wave = first; wave <= lastWave + 1; wave++) {
    waves.push({ runners: [], pursuers: [], escorts: [], hunters: [], cleared: 1, due: [] });
  }
  for (const assignment of sorted) waves[assignment.wave - first]?.due.push(assignment);

  let danger = TUNING.unpursued * sum(waves.map((wave) => unopposed(wave?.due ?? [])));
  for (let round = now; round <= lastWave; round++) {
    const isNow = round === now;
    const [lead, tail] = [Math.max(0, round - first), Math.min(waves.length - 1, round + zones - 1 - first)];
    for (let place = lead; place <= tail; place++) {
      const wave = waves[place];
      while (wave?.due[0] && wave.due[0].from <= round) {
        join(wave, wave.due[0], isNow, place > 0 ? waves[place - 1] : undefined, waves[place + 1]);
        wave.due.shift();
      }
    }
    for (let place = lead; place <= tail; place++) {
      const [wave, behind] = [waves[place], waves[place + 1]];
      const zonesToGo = first + place - round;
      if (!wave || wave.runners.length === 0) continue;
      rejoin(behind, wave.pursuers, round + 1, coveringFire(wave, behind, isNow) * TUNING.pursuerRejoins, 0);
      if (zonesToGo === 0) {
        const { chance, spare } = finish(wave, place > 0 ? waves[place - 1] : undefined, isNow);
        danger += TUNING.spare * spare - Math.log(1 - chance * TUNING.portShotHappens);
        continue;
      }
      const unguarded = Math.max(0, 1 - headcount(wave.pursuers));
      const ejected =
        pursuingFire(wave, isNow, -1) +
        (turret && unguarded > 0 ? fireOnRunners(wave, turret, 2, unguarded, isNow) : 0);
      rejoin(behind, wave.runners, round + 1, ejected * TUNING.runnerRejoins, finePortChance(zonesToGo));
    }
  }
  return danger;
}
