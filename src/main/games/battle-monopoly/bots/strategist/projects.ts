// What a player's lots in one region earn, and the ways to make them earn more.
import { LOTS, type Region } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { buildCost } from '@shared/battle-monopoly/edition';
import { BASE_FIGHTERS, mortgageValue } from '@shared/battle-monopoly/figures';
import { billedOn, deedIn, type Table } from '@shared/battle-monopoly/table';
import { unitPrice } from '../../rules/property/building';
import { forceOn, hasUnitsOn } from '../../rules/property/holdings';
import { capitalRent, fullRent, interestOn, rentWith } from '../../rules/property/prices';
import { RENT_LEAP, fighterGoal } from '../common/charges';
import type { IncomeForecast } from './income-forecast';

/** A raid destroys about this much, costs about this many fighters, and is there to be made in this part of turns. */
const RAID = { spoils: 300, fighters: 1.3, rate: 0.3 };
/** With this many fighters, a fleet can raid as often as it likes. */
const FULL_FLEET = 6;
/** Any regular unit helps to hold its region, which is worth this part of its price a round. */
const GARRISON_YIELD = 0.005;
/** The part of their rent that new units live to earn, once an opponent has a fleet. */
const SURVIVAL = { regulars: 0.85, mercs: 0.6 };

export interface Project {
  region: Region;
  /** Where the units go. With none, it only pays bills and lifts mortgages. */
  sites: readonly number[];
  areMercs: boolean;
  /** The funds that it takes, counting the mortgages that it rules out. */
  cost: number;
  /** The funds without which it is not worth starting. */
  entry: number;
  /** The part of the cost that does not come back as net worth. */
  waste: number;
  /** What it adds to its owner's lead each round. */
  yield: number;
}

export const returnOn = (project: Project): number => project.yield / project.cost;

/** Rent moves the lead by more than itself, since an opponent pays it. */
export const rentSwing = ({ style }: IncomeForecast): number => 1 + style.rivalry;

export const raidYield = (table: Table, region: Region): number =>
  RAID.rate * Math.max(0, RAID.spoils - RAID.fighters * buildCost(table, LOTS[region][0] ?? 0));

export const fleetReadiness = (fighters: number): number => Math.min(1, fighters / FULL_FLEET);

/** Some of a region's lots, as this player would hold them. */
export interface Holding {
  id: CharacterId;
  region: Region;
  lots: readonly number[];
}

function mending(forecast: IncomeForecast, table: Table, { id, region, lots }: Holding): Project {
  const project = { region, sites: [], areMercs: false, cost: 0, entry: 0, waste: 0, yield: 0 };
  for (const lot of lots) {
    const deed = deedIn(table, lot);
    const { isMortgaged, bills } = deed;
    if (!isMortgaged && bills.length === 0) continue;
    const waste = billedOn(deed) + (isMortgaged ? interestOn(table, lot) : 0);
    const rent = fullRent(table, lot, lots.length === LOTS[region].length);
    project.waste += waste;
    project.cost += waste + (isMortgaged ? mortgageValue(table, lot) : 0);
    project.yield += rent * (forecast.traffic(id)[lot] ?? 0) * rentSwing(forecast);
  }
  project.entry = project.cost;
  return project;
}

/** MB-10: the first unit in a region bars mortgages there. */
const fundsTiedUp = (table: Table, lots: readonly number[]) =>
  hasUnitsOn(table, lots)
    ? 0
    : lots.reduce((total, lot) => total + (deedIn(table, lot).isMortgaged ? 0 : mortgageValue(table, lot)), 0);

/** These steps must be taken in order. One that pays better than the step before is merged with that step. */
function mergedSteps(steps: Project[]): Project[] {
  const projects: Project[] = [];
  for (const step of steps) {
    if (step.cost === 0) continue;
    const last = projects.at(-1);
    if (!last || returnOn(step) < returnOn(last)) projects.push(step);
    else
      projects[projects.length - 1] = {
        ...step,
        cost: last.cost + step.cost,
        entry: last.sites.length > 0 ? last.entry : last.entry + step.entry,
        waste: last.waste + step.waste,
        yield: last.yield + step.yield,
      };
  }
  return projects;
}

/** For a whole region. `raiding` is what a full fleet there would add to the owner's raids. */
export function buildingProjects(forecast: IncomeForecast, table: Table, holding: Holding, raiding: number): Project[] {
  const { id, region, lots } = holding;
  const build = buildCost(table, lots[0] ?? 0);
  const tied = fundsTiedUp(table, lots);
  const stage = () => ({ region, sites: lots, areMercs: false, cost: 0, entry: build, waste: 0, yield: 0 });
  const [leap, rest] = [stage(), stage()];
  const perRent = rentSwing(forecast) * (forecast.isThreatened(id) ? SURVIVAL.regulars : 1);
  for (const lot of lots) {
    const { fighters, capitals } = deedIn(table, lot);
    const rent = fullRent(table, lot, true);
    const leapt = Math.max(rent, rentWith(table, lot, RENT_LEAP));
    const visits = (forecast.traffic(id)[lot] ?? 0) * perRent;
    leap.cost += build * Math.max(0, RENT_LEAP - fighters);
    leap.yield += visits * (leapt - rent);
    rest.cost += build * (Number(fighters < BASE_FIGHTERS) + Number(capitals === 0));
    rest.yield += visits * (capitalRent(table, lot) - leapt);
  }
  leap.yield += leap.cost * GARRISON_YIELD + raiding * (1 - fleetReadiness(forceOn(table, lots).fighters));
  rest.yield += rest.cost * GARRISON_YIELD;
  leap.cost += tied;
  leap.entry += tied;
  return mergedSteps([mending(forecast, table, holding), leap, rest]);
}

function hiringOn(forecast: IncomeForecast, table: Table, { id, region, lots }: Holding, lot: number): Project {
  const { fighters } = deedIn(table, lot);
  const goal = fighterGoal(fighters);
  const [hired, price] = [goal - fighters, unitPrice(table, id, lot)];
  const cost = hired * price + fundsTiedUp(table, lots);
  const visits = (forecast.traffic(id)[lot] ?? 0) * (forecast.isThreatened(id) ? SURVIVAL.mercs : 1);
  return {
    region,
    sites: [lot],
    areMercs: true,
    cost,
    entry: cost,
    waste: hired * (price - buildCost(table, lot)),
    yield: (rentWith(table, lot, goal) - rentWith(table, lot, fighters)) * visits * rentSwing(forecast),
  };
}

/** For lots that take no regulars: mercs where they pay best, if it may hire, and the mending that is worth doing. */
export function strayProjects(forecast: IncomeForecast, table: Table, holding: Holding, mayHire: boolean): Project[] {
  const sites = mayHire ? holding.lots.map((lot) => hiringOn(forecast, table, holding, lot)) : [];
  const hiring = sites.sort((one, other) => returnOn(other) - returnOn(one)).slice(0, 1);
  const isEarning = hasUnitsOn(table, holding.lots);
  return mergedSteps([mending(forecast, table, holding), ...hiring]).filter(({ areMercs }) => areMercs || isEarning);
}
