// One player's property: what it earns now, what could be built on it, and the regions that he may yet complete.
import { AT, BOARD, LOTS, PROPERTIES, REGIONS, STARSHIPS, UTILITIES, type Region } from '@shared/battle-monopoly/board';
import { hasAbility, sideOf, type Ability, type CharacterId } from '@shared/battle-monopoly/characters';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { deedIn, playerIn, type Table } from '@shared/battle-monopoly/table';
import { hasFalconDie } from '../../rules/movement/roll-changes';
import {
  forceOn,
  hasUnitsOn,
  isGarrisoned,
  lotsOwned,
  owned,
  ownerOf,
  regionBarringUnits,
} from '../../rules/property/holdings';
import { fullRent, tableRent } from '../../rules/property/prices';
import { meanRent } from '../common/charges';
import type { IncomeForecast } from './income-forecast';
import {
  buildingProjects,
  fleetReadiness,
  raidYield,
  rentSwing,
  strayProjects,
  type Holding,
  type Project,
} from './projects';

/** A round's worth of the Falcon's die, and of a trap for Han or Leia. */
const PERKS = { falconDie: 15, trap: 5 };

const DOCKING_TAX = BOARD.findIndex(({ kind }) => kind === 'dockingTax');

export interface Estate {
  /** What it adds to its owner's lead each round. */
  yield: number;
  /** What the opponents' next moves add to that, once. */
  windfall: number;
  /** A round's raids by a full fleet from its cheapest base. */
  raiding: number;
  projects: Project[];
  /** The incomplete regions that this player collects for his side. */
  collections: Holding[];
}

/** Cash, and the mortgages that can be had without selling a unit. */
export function fundsOf(table: Table, id: CharacterId): number {
  let funds = playerIn(table, id).cash;
  for (const space of PROPERTIES) {
    const { owner, isMortgaged } = deedIn(table, space);
    if (owner === id && !isMortgaged && !isGarrisoned(table, space)) funds += mortgageValue(table, space);
  }
  return funds;
}

/** Of the allies in a region, the one with units there, or else with the most lots, or else the richest. */
function isCollector(forecast: IncomeForecast, table: Table, { id, region }: Holding): boolean {
  const claimOf = (ally: CharacterId) => {
    const lots = lotsOwned(table, ally, region);
    return Number(hasUnitsOn(table, lots)) * LOTS[region].length + lots.length;
  };
  const wealthOf = (ally: CharacterId) => fundsOf(forecast.table, ally);
  return LOTS[region].every((lot) => {
    const ally = ownerOf(table, lot);
    if (!ally || ally === id || !forecast.areAllies(id, ally)) return true;
    return (claimOf(id) - claimOf(ally) || wealthOf(id) - wealthOf(ally) || Number(id < ally)) > 0;
  });
}

function perksOf(forecast: IncomeForecast, table: Table, id: CharacterId): number {
  const traps = (space: number, ability: Ability) =>
    ownerOf(table, space) === id &&
    sideOf(id) === 'imperials' &&
    forecast.opponentsOf(id).some((victim) => hasAbility(victim.id, ability));
  const trapsSet = Number(traps(AT.carbonChamber, 'carbonFreezing')) + Number(traps(AT.starDestroyer, 'captured'));
  const dockingTax = table.settings.dockingTax * (forecast.landingOdds(id)[DOCKING_TAX] ?? 0);
  return (
    trapsSet * PERKS.trap +
    Number(hasFalconDie(table, id)) * PERKS.falconDie -
    owned(table, id, STARSHIPS).length * dockingTax
  );
}

export function estateOf(forecast: IncomeForecast, table: Table, id: CharacterId): Estate {
  const estate: Estate = {
    yield: perksOf(forecast, table, id),
    windfall: 0,
    raiding: 0,
    projects: [],
    collections: [],
  };
  const charge = (space: number, rent: number) => {
    estate.yield += rent * (forecast.traffic(id)[space] ?? 0) * rentSwing(forecast);
    estate.windfall += rent * (forecast.extraTraffic(id)[space] ?? 0) * rentSwing(forecast);
  };
  for (const space of owned(table, id, [...STARSHIPS, ...UTILITIES])) charge(space, meanRent(tableRent(table, space)));

  const hasMarket = table.isBlackMarketOpen && table.settings.mercRent;
  const isEnemyIn = (region: Region) => LOTS[region].some((lot) => !forecast.areAllies(id, ownerOf(table, lot) ?? id));
  // The regions run from cheap fighters to dear, so the first that it can build in is its base.
  for (const region of REGIONS) {
    const lots = lotsOwned(table, id, region);
    if (lots.length === 0) continue;
    const holding = { id, region, lots };
    const [isWhole, mayBuild] = [lots.length === LOTS[region].length, !regionBarringUnits(table, id, region)];
    for (const lot of lots) {
      const { isMortgaged, bills } = deedIn(table, lot);
      if (!isMortgaged && bills.length === 0) charge(lot, fullRent(table, lot, isWhole));
    }
    if (isWhole && mayBuild) {
      const raiding = Math.max(0, raidYield(table, region) - estate.raiding);
      estate.raiding += raiding;
      estate.yield += raiding * fleetReadiness(forceOn(table, lots).fighters);
      estate.projects.push(...buildingProjects(forecast, table, holding, raiding));
      continue;
    }
    const collects = !isWhole && isCollector(forecast, table, holding);
    if (collects) estate.collections.push(holding);
    // Mercs would stop it passing its lots to the ally who collects them.
    const mayHire = hasMarket && mayBuild && (collects || isEnemyIn(region));
    estate.projects.push(...strayProjects(forecast, table, holding, mayHire));
  }
  return estate;
}
