// The features for rent that is still to come: from units that a player can build, and regions that he may complete.
import { LOTS, type Region } from '@shared/battle-monopoly/board';
import { forceOn, unitsIn } from '../../rules/property/holdings';
import { openness, readinessOf } from './fleets';
import { cheapness, projectsOf, rentIfWhole, unitCostIn } from './projects';
import type { Account, Survey } from './survey';

/** Funds that come in over this many rounds count as soon, at this part of the salary a round. */
const SOON = { rounds: 8, ofSalary: 0.18 };
const POCKET_MONEY = 100;

/** Rent to come counts mostly as a loss to those who will pay it, and the more of them there are, the less each loses. */
const rentAnnuity = ({ long, accounts }: Survey, { allies }: Account) =>
  long * (0.2 + 1 / Math.max(1, accounts.length - allies));

/** Half of a project earns less than half of its rent. */
const paidFor = (funds: number, cost: number) => Math.min(1, Math.max(0, funds) / cost) ** 1.4;

/** Takes his projects in order of return. Gives the cost of those that he cannot yet pay for. */
export function addGrowth(survey: Survey, account: Account): number {
  const { player, funds, features, threat } = account;
  const [{ table, rounds, time }, long] = [survey, rentAnnuity(survey, account)];
  const coming =
    Math.min(SOON.rounds, rounds / 2) * (SOON.ofSalary * table.settings.salary + features.income / (survey.long || 1));
  let left = funds - POCKET_MONEY;
  const projects = projectsOf(table, player.id);
  for (const { lots, site, cost, rent } of projects) {
    if (site !== undefined) continue;
    const [now, soon] = [paidFor(left, cost), paidFor(left + coming, cost)];
    features.growthNow += rent * long * now;
    features.growthSoon += rent * long * (soon - now) * Math.sqrt(time);
    features.growthLater += rent * long * (1 - soon) * time;
    features.growthAtRisk += rent * long * soon * threat * openness(unitsIn(forceOn(table, lots)));
    left -= cost;
  }
  const backlog = Math.max(0, -left);
  for (const { site, cost, rent, waste } of projects) {
    const profit = 1.5 * rent * long - waste;
    if (site === undefined || profit <= 0) continue;
    features.hiring += profit * paidFor(left + coming / 2, cost);
    left -= cost;
  }
  return backlog;
}

/** How often anyone lands on a lot in a round, halved because it must be bought in good time. */
const TAKE_UP = 0.014;
const FROM_ENEMY = { bare: 0.3, garrisoned: 0.08 };
/** With this much left to build, another region is worth half as much. */
const BACKLOG = 1500;
const [CONTESTED, ALLIED, OPEN] = [
  ['contestedRent', 'contestedFleet'],
  ['alliedRent', 'alliedFleet'],
  ['openRent', 'openFleet'],
] as const;

export function addPromise(survey: Survey, account: Account, region: Region, backlog: number): void {
  const { table, rounds, long, time, accounts, bySpace } = survey;
  const { player, funds, features, threat, menace, allies } = account;
  const lots = LOTS[region];
  const fromBank = (allies / accounts.length) * (1 - Math.exp(-TAKE_UP * accounts.length * Math.min(rounds, 60)));
  let [chance, own, allied, contested] = [1, 0, 0, 0];
  for (const lot of lots) {
    const holding = bySpace[lot];
    if (!holding) chance *= fromBank;
    else if (holding.owner === account) own++;
    else if (holding.owner.team === account.team) {
      allied++;
      if (holding.guards > 0) chance *= FROM_ENEMY.garrisoned;
    } else {
      contested++;
      chance *= holding.guards > 0 ? FROM_ENEMY.garrisoned : FROM_ENEMY.bare;
    }
  }
  if (own === lots.length || (own === 0 && allied + contested > 0)) return;
  // Of allies, whoever holds more of it is likelier to be the one who collects it.
  const share = own + allied === 0 ? 1 / allies : own ** 2 / (own ** 2 + allied ** 2);
  const afforded = Math.min(1, (Math.max(0, funds) + 800 * time) / (3 * lots.length * unitCostIn(table, region)));
  const weight = chance * share * Math.sqrt(time);
  const rent =
    (weight * rentAnnuity(survey, account) * afforded * rentIfWhole(table, player.id, region)) /
    (1 + backlog / BACKLOG);
  const readiness = readinessOf(1, funds, unitCostIn(table, region));
  const fleet = weight * long * Math.max(0, readiness * cheapness(table, region) - menace);
  const [forRent, forFleet] = contested > 0 ? CONTESTED : own + allied === lots.length ? ALLIED : OPEN;
  features[forRent] += rent;
  features[forFleet] += fleet;
  if (contested > 0) features.contestedArmed += rent * menace;
  else features.promiseAtRisk += rent * threat;
}
