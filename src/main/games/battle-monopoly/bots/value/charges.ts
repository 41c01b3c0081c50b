// The features for what a player will pay, and for how likely that is to break him.
import { PROPERTIES, SPACES, spaceAt } from '@shared/battle-monopoly/board';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { Table } from '@shared/battle-monopoly/table';
import { comingOdds, landingRates } from '../../odds/landings';
import { MEAN_ROLL, rentShares } from '../../odds/rents';
import { lastRound } from '../../rules/ending/finishing-time';
import { raisable } from '../../rules/money/raising';
import { dockingTaxOn, landingCharge } from '../../rules/property/prices';
import { clamp } from '../common/scoring';
import type { Account, Survey } from './survey';

const [DOCKING_TAX = 0, BOUNTY = 0] = SPACES.filter((space) => ['dockingTax', 'bounty'].includes(spaceAt(space).kind));
/** A smaller rent is not worth asking the rules whether a card waives it. */
const TRIFLE = 50;
/** The turns that each of these is taken to cost. */
const IDLE = { frozen: 4, jailed: 0.7, crackedDown: 2 };

const isDue = ({ queue, turn }: Table, id: CharacterId) =>
  queue.includes(id) || (turn?.player === id && !turn.isCutShort && (!turn.move || turn.rollsAgain));

/** `owed` is a debt that he has yet to meet. */
export function addCharges(survey: Survey, account: Account, owed: number): void {
  const [{ table, long, short, holdings }, { player, funds, features }] = [survey, account];
  const { id, items, held, lostTurns, frozen } = player;
  const [rates, shares] = [landingRates(sideOf(id)), rentShares(id)];
  const movesNext = lostTurns === 0 && !frozen && (isDue(table, id) || lastRound(table) > table.round);
  const [next] = comingOdds(sideOf(id), player.space, Number(movesNext));
  let most: number | undefined;

  /** Gives how much more than usual his next move is likely to cost him there. */
  function face(space: number, charge: number): number {
    const [often, soon] = [rates[space] ?? 0, next?.[space] ?? 0];
    const surplus = next ? (soon - often) * charge : 0;
    features.nextMove -= surplus;
    if (charge <= funds) return surplus;
    most ??= raisable(table, id) - owed;
    // Ruin comes on gradually, since what he can raise will have changed by then.
    const [sold, ruin] = [Math.min(charge, most) - funds, clamp(0.4 + (1.5 * (charge - most)) / (charge + 1), 0, 1)];
    features.shortfall += short * often * sold;
    features.shortfallNext += soon * sold;
    features.ruin += short * often * ruin;
    features.ruinNext += soon * ruin;
    return surplus;
  }

  let outgo = 0;
  for (const { space, owner, rent } of holdings) {
    const [usual, often] = [rent * (shares[space] ?? 0), rates[space] ?? 0];
    if (owner === account || usual === 0) continue;
    const charge =
      usual > TRIFLE && items.length + held.length > 0 ? landingCharge(table, id, space, MEAN_ROLL) : usual;
    outgo += often * usual;
    if (owner.team === account.team) owner.features.alliedIncome += long * often * usual;
    features.waived += long * often * (usual - charge);
    owner.features.nextMove += face(space, charge);
    survey.spread.rents += (long * often * usual * usual) / survey.accounts.length;
  }
  const [tax, bounty] = [dockingTaxOn(table, id), landingCharge(table, id, BOUNTY, MEAN_ROLL)];
  features.tolls = long * (tax * (rates[DOCKING_TAX] ?? 0) + bounty * (rates[BOUNTY] ?? 0));
  if (tax > 0) face(DOCKING_TAX, landingCharge(table, id, DOCKING_TAX, MEAN_ROLL));
  face(BOUNTY, bounty);
  features.outgo = outgo * long;
  features.outgoSoon = outgo * short;

  const idle =
    lostTurns + (frozen ? IDLE.frozen : player.jail ? IDLE.jailed : 0) + (player.isCrackedDown ? IDLE.crackedDown : 0);
  features.turns = Number(isDue(table, id)) - Math.min(idle, survey.rounds);
  features.turnsToBuy = features.turns * (1 - holdings.length / PROPERTIES.length) * survey.time;
  features.turnsToPay = features.turns * outgo;
}
