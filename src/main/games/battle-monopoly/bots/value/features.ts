// What a player's chance of winning depends on. Each feature is an amount, already scaled by the time left to use it.
import { sum } from '@engine/statistics';
import { BOARD, PROPERTIES, REGIONS, groupOf } from '@shared/battle-monopoly/board';
import { CHARACTERS, sideOf } from '@shared/battle-monopoly/characters';
import { priceOf } from '@shared/battle-monopoly/edition';
import { EXPERIENCE_PER_GAIN, mortgageValue } from '@shared/battle-monopoly/figures';
import { hasFights } from '@shared/battle-monopoly/systems';
import { billedOn, deedIn, type Table } from '@shared/battle-monopoly/table';
import { comingOdds } from '../../odds/landings';
import { MEAN_ROLL } from '../../odds/rents';
import { itemCard, itemOf } from '../../rules/drawing/belongings';
import { netWorth } from '../../rules/ending/net-worth';
import { TRAINING_GAIN } from '../../rules/fights/growth';
import { debtsIn } from '../../rules/money/cash';
import { raisable } from '../../rules/money/raising';
import { hasFalconDie } from '../../rules/movement/roll-changes';
import { seatsLeft } from '../../rules/players';
import { setOf, unitsIn } from '../../rules/property/holdings';
import { rentOnRoll, tableRent } from '../../rules/property/prices';
import { binds } from '../../rules/spans';
import { addCharges } from './charges';
import { fleetsOn, hostileTo, menaceOf, openness, type Fleet } from './fleets';
import { addGrowth, addPromise } from './growth';
import { FORESIGHT, annuity, areAllies, roundsLeft, trafficAt } from './outlook';
import type { Account, Features, Holding, Position, Survey } from './survey';
import { WEIGHTS } from './weights';

export const FEATURES = Object.keys(WEIGHTS) as (keyof Features)[];
/** An object that is made key by key is slow to copy, and one that is parsed is not. */
const NONE = JSON.parse(JSON.stringify(WEIGHTS), (name, all: unknown) => (name ? 0 : all)) as Features;
/** The rounds that count as the next few. */
const NEAR = 5;
/** A deed is in danger as far as it is worth more than this many of an enemy's fighters. */
const RAID_COST = 1.2;

/** What a deed earns, and how much of it the enemy's fleets could take. */
function addDeed({ table, long, short, time }: Survey, holding: Holding, enemies: Fleet[]): void {
  const { space, deed, owner, rent, guards } = holding;
  const { features } = owner;
  const income = rent * trafficAt(table, owner.player.id, space);
  const worth = deed.isMortgaged ? mortgageValue(table, space) : priceOf(table, space);
  features.income += income * long;
  features.incomeSoon += income * short;
  features.incomeAtRisk += income * long * owner.threat * openness(guards);
  features.billed += billedOn(deed) * time;
  if (deed.isMortgaged) features.mortgaged += worth * time;
  // Counted in full, a deed would seem as good as lost already, and no raid on it would seem worth its cost.
  let lure = 0;
  for (const { readiness, unitCost } of enemies) lure = Math.max(lure, readiness * (worth - RAID_COST * unitCost));
  if (guards === 0) features.exposed += (lure * short) / NEAR;
}

/** His place in the lap, his claims, and what he carries. */
function addPerson({ table, rounds, long, time }: Survey, { player, features }: Account, claims: number[]): void {
  const { id, space, items, held, training } = player;
  const { settings } = table;
  const reach = Math.min(1, (MEAN_ROLL * (rounds + 0.5)) / (BOARD.length - space));
  features.lap = ((settings.salary * space) / BOARD.length) * reach ** 3;
  for (const lot of claims.filter((each) => binds(deedIn(table, each).claim, id)))
    features.claimed += (comingOdds(sideOf(id), space, 1)[0]?.[lot] ?? 0) * priceOf(table, lot);
  if (itemOf(player, 'shuttle')) features.shuttle = settings.salary * long;
  features.cards = time * (held.length + items.filter((card) => itemCard(card).power).length);
  features.falconDie = hasFalconDie(table, id) ? long : 0;
  features[id] = time;
  if (!hasFights(settings)) return;
  for (const stat of ['attack', 'defense'] as const) {
    const gained = (stat === 'attack' ? player.attackGain : player.defenseGain) + training * TRAINING_GAIN[stat];
    const coming = stat === 'attack' ? player.experience / EXPERIENCE_PER_GAIN : 0;
    const bonus = gained + coming + sum(items.map((card) => itemCard(card)[stat] ?? 0));
    // Once he wins nearly every fight, more is of little use.
    features[stat] = time * annuity(bonus, Math.max(1, 10 - CHARACTERS[id][stat]));
  }
}

function blankSurvey(table: Table): Survey {
  const rounds = roundsLeft(table) + (table.turn && !table.turn.move ? 1 / table.order.length : 0);
  const [long, players] = [annuity(rounds), seatsLeft(table)];
  const accounts = players.map((player): Account => {
    const isAlly = players.map(({ id }) => areAllies(table, player.id, id));
    const [team, allies] = [isAlly.indexOf(true), isAlly.filter(Boolean).length];
    return { player, features: { ...NONE }, team, allies, funds: player.cash, threat: 0, menace: 0 };
  });
  const bySpace = table.deeds.map((deed, space): Holding | undefined => {
    const owner = deed.owner && accounts.find(({ player }) => player.id === deed.owner);
    if (!owner) return undefined;
    let guards = 0;
    for (const lot of groupOf(space) ? setOf(space) : [])
      if (deedIn(table, lot).owner === deed.owner) guards += unitsIn(deedIn(table, lot));
    if (guards === 0 && !deed.isMortgaged) owner.funds += mortgageValue(table, space);
    return { space, deed, owner, guards, rent: rentOnRoll(tableRent(table, space), MEAN_ROLL) };
  });
  const [crowd, sides] = [long * (players.length - 2), Number(table.settings.sideVictory) * long];
  return {
    ...{ table, rounds, long, accounts, bySpace },
    short: annuity(rounds, NEAR),
    time: long / FORESIGHT,
    holdings: bySpace.filter((holding) => holding !== undefined),
    spread: { least: 1, time: long, longTime: long ** 2, rents: 0, crowd, sides },
  };
}

export function surveyOf({ table, stack }: Position): Survey {
  const survey = blankSurvey(table);
  const { accounts, holdings, long, time } = survey;
  const fleets = fleetsOn(table, (id) => accounts.find(({ player }) => player.id === id)?.funds ?? 0);
  const claims = PROPERTIES.filter((space) => deedIn(table, space).claim);
  for (const account of accounts) {
    const { player, features } = account;
    const [enemies, owed] = [hostileTo(table, player.id, fleets), debtsIn(stack, player.id)];
    const due = sum(stack.map((frame) => (frame.type === 'debt' && frame.to === player.id ? frame.amount : 0)));
    const isRuined = owed > account.funds && owed > raisable(table, player.id);
    account.funds -= owed;
    account.threat = menaceOf(enemies);
    account.menace = menaceOf(fleets.filter(({ owner }) => owner === player.id));
    features.worth = isRuined ? 0 : netWorth(table, player.id) - owed + due;
    features.heads = time;
    features.fleet = account.menace * long;
    addCharges(survey, account, owed);
    if (isRuined) features.ruinNext = 2;
    for (const holding of holdings) if (holding.owner === account) addDeed(survey, holding, enemies);
    addPerson(survey, account, claims);
    const backlog = addGrowth(survey, account);
    for (const region of REGIONS) addPromise(survey, account, region, backlog);
  }
  return survey;
}
