// How well a player stands, in dollars: net worth, the rent to come, and all that he can afford to build in time.
import { LOTS } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { priceOf } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { deedIn, type Table } from '@shared/battle-monopoly/table';
import { netWorth } from '../../rules/ending/net-worth';
import { BARE_DEED, scratchTable } from '../../rules/property/deeds';
import { isGarrisoned } from '../../rules/property/holdings';
import { estateOf, fundsOf, type Estate } from './estate';
import type { IncomeForecast } from './income-forecast';
import { buildingProjects, raidYield, returnOn, type Holding, type Project } from './projects';

/** A round's salary and cards. */
const WAGES = 55;
/** The part of a yield that arrives as cash to build with. */
const CASH_SHARE = 0.3;
/** A project pays little until this part of it is bought. */
const PAYS_FROM = 0.7;
/** Cash is safe from attack and can buy a region, so a project must beat holding it by this part of its cost. */
const HURDLE = { regulars: 0.08, mercs: 0.35 };
/** The chance of getting a missing lot in good time, by who has it. */
const CHANCE_FROM = { ally: 0.85, bank: 0.35, opponent: 0.18, garrison: 0.06 };
/** Those chances fade over the last rounds. */
const COLLECTING_ROUNDS = 15;

export const profitOf = (forecast: IncomeForecast, project: Project, wait = 0): number =>
  project.yield * forecast.annuity(wait) -
  project.waste -
  HURDLE[project.areMercs ? 'mercs' : 'regulars'] * project.cost;

export const bestFirst = (projects: Project[]): Project[] =>
  projects.toSorted((one, other) => returnOn(other) - returnOn(one));

/** The profit from taking the projects in order of return, each as soon as it can be paid for. */
function growth(forecast: IncomeForecast, estate: Estate, projects: Project[], funds: number): number {
  let [profit, wait, income] = [0, 0, WAGES + CASH_SHARE * Math.max(0, estate.yield)];
  for (const project of bestFirst(projects)) {
    const gain = profitOf(forecast, project, wait + Math.max(0, project.cost * PAYS_FROM - funds) / income);
    if (gain <= 0) continue;
    profit += gain;
    wait += Math.max(0, project.cost - funds) / income;
    funds = Math.max(0, funds - project.cost);
    income += CASH_SHARE * project.yield;
  }
  return profit;
}

function chanceOfGetting(forecast: IncomeForecast, table: Table, id: CharacterId, lot: number): number {
  const { owner } = deedIn(table, lot);
  if (!owner) return CHANCE_FROM.bank;
  if (isGarrisoned(table, lot)) return CHANCE_FROM.garrison;
  return forecast.areAllies(id, owner) ? CHANCE_FROM.ally : CHANCE_FROM.opponent;
}

export function standingOf(forecast: IncomeForecast, table: Table, id: CharacterId): number {
  const estate = estateOf(forecast, table, id);
  const funds = fundsOf(table, id);
  const planned = growth(forecast, estate, estate.projects, funds);

  const promiseOf = ({ region, lots }: Holding) => {
    let [chance, outlay] = [Math.min(1, forecast.roundsLeft / COLLECTING_ROUNDS), 0];
    const completed = scratchTable(table);
    for (const lot of LOTS[region].filter((other) => !lots.includes(other))) {
      chance *= chanceOfGetting(forecast, table, id, lot);
      outlay += priceOf(table, lot) - mortgageValue(table, lot);
      completed.deeds[lot] = BARE_DEED;
    }
    const raiding = Math.max(0, raidYield(table, region) - estate.raiding);
    const projects = [
      ...estate.projects.filter((project) => project.region !== region),
      ...buildingProjects(forecast, completed, { id, region, lots: LOTS[region] }, raiding),
    ];
    return { chance, profit: Math.max(0, growth(forecast, estate, projects, funds - outlay) - planned) };
  };

  // The regions would compete for the same funds and the same raids, so it counts only the best that comes off.
  const promise = estate.collections
    .map(promiseOf)
    .sort((one, other) => one.profit - other.profit)
    .reduce((otherwise, { chance, profit }) => chance * profit + (1 - chance) * otherwise, 0);
  return netWorth(table, id) + estate.yield * forecast.annuity(0) + estate.windfall + planned + promise;
}
