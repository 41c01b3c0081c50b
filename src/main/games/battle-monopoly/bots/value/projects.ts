// The ways in which a player could make his lots earn more, priced by the rules' own rents and costs.
import { LOTS, REGIONS, type Region } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { buildCost } from '@shared/battle-monopoly/edition';
import { BASE_FIGHTERS, mortgageValue } from '@shared/battle-monopoly/figures';
import { billedOn, deedIn, type Table } from '@shared/battle-monopoly/table';
import { unitPrice } from '../../rules/property/building';
import { hasUnitsOn, lotsOwned, regionBarringUnits } from '../../rules/property/holdings';
import { capitalRent, fullRent, interestOn, rentWith } from '../../rules/property/prices';
import { RENT_LEAP, fighterGoal } from '../common/scoring';
import { trafficAt } from './outlook';

export interface Project {
  region: Region;
  /** All that he owns there. */
  lots: readonly number[];
  /** For mercs, the lot where they go. Regulars go on all of them. */
  site?: number;
  /** The funds that it takes: units, bills, and the mortgages that it lifts or rules out. */
  cost: number;
  /** The part of that which comes before the first unit. */
  groundwork: number;
  /** The part that does not come back as net worth. */
  waste: number;
  /** What it adds to his rent in a round. */
  rent: number;
}

const returnOn = ({ rent, cost }: Project) => rent / cost;

/** Paying the bills, and freeing the lots of mortgages. */
function groundworkIn(table: Table, id: CharacterId, region: Region, lots: readonly number[]): Project {
  const project = { region, lots, cost: 0, groundwork: 0, waste: 0, rent: 0 };
  const isBare = !hasUnitsOn(table, lots);
  for (const lot of lots) {
    const deed = deedIn(table, lot);
    const waste = billedOn(deed) + (deed.isMortgaged ? interestOn(table, lot) : 0);
    project.waste += waste;
    project.cost += waste + (isBare || deed.isMortgaged ? mortgageValue(table, lot) : 0);
    if (waste > 0)
      project.rent += fullRent(table, lot, lots.length === LOTS[region].length) * trafficAt(table, id, lot);
  }
  project.groundwork = project.cost;
  return project;
}

/** Up to the leap in rent, and then all the way. */
function building(table: Table, id: CharacterId, leap: Project): Project[] {
  const rest = { ...leap, cost: 0, groundwork: 0, waste: 0, rent: 0 };
  for (const lot of leap.lots) {
    const { fighters, capitals } = deedIn(table, lot);
    const [price, traffic, rent] = [buildCost(table, lot), trafficAt(table, id, lot), fullRent(table, lot, true)];
    const leapt = Math.max(rent, rentWith(table, lot, RENT_LEAP));
    leap.cost += price * Math.max(0, RENT_LEAP - fighters);
    leap.rent += traffic * (leapt - rent);
    rest.cost += price * (Number(fighters < BASE_FIGHTERS) + Number(capitals === 0));
    rest.rent += traffic * Math.max(0, capitalRent(table, lot) - leapt);
  }
  // The second stage cannot come first, however well it would pay.
  if (leap.cost > 0) rest.rent = Math.min(rest.rent, rest.cost * returnOn(leap) * 0.99);
  return [leap, rest];
}

function hiring(table: Table, id: CharacterId, base: Project, site: number): Project {
  const { fighters } = deedIn(table, site);
  const [hired, price] = [fighterGoal(fighters) - fighters, unitPrice(table, id, site)];
  const rise = rentWith(table, site, fighters + hired) - rentWith(table, site, fighters);
  return {
    ...base,
    site,
    cost: base.cost + hired * price,
    waste: base.waste + hired * (price - buildCost(table, site)),
    rent: base.rent + rise * trafficAt(table, id, site),
  };
}

/** The best return first. */
export function projectsOf(table: Table, id: CharacterId): Project[] {
  const projects: Project[] = [];
  const hasMarket = table.isBlackMarketOpen && table.settings.mercRent;
  for (const region of REGIONS) {
    const lots = lotsOwned(table, id, region);
    const isWhole = lots.length === LOTS[region].length;
    if (lots.length === 0 || !(isWhole || hasMarket) || regionBarringUnits(table, id, region)) continue;
    const base = groundworkIn(table, id, region, lots);
    if (isWhole) projects.push(...building(table, id, base));
    else
      projects.push(
        lots
          .map((lot) => hiring(table, id, base, lot))
          .reduce((best, other) => (returnOn(other) > returnOn(best) ? other : best)),
      );
  }
  return projects.filter(({ cost }) => cost > 0).sort((one, other) => returnOn(other) - returnOn(one));
}

/** What a whole region would earn this player in a round, once its rents have leapt. */
export function rentIfWhole(table: Table, id: CharacterId, region: Region): number {
  let rent = 0;
  for (const lot of LOTS[region]) rent += rentWith(table, lot, RENT_LEAP) * trafficAt(table, id, lot);
  return rent;
}

export const unitCostIn = (table: Table, region: Region): number => buildCost(table, LOTS[region][0] ?? 0);

/** From 1 to 0: a fleet is good for raids only as far as its fighters cost less than the deeds that they destroy. */
export const cheapness = (table: Table, region: Region): number =>
  Math.min(1, Math.max(0, 250 - unitCostIn(table, region)) / 200);
