// The odds that go beside each option that starts or answers a fight or a battle.
import type { BattleOdds, FightOdds, OptionOdds, Prospects } from '@shared/battle-monopoly/aids';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyDecision, MonopolyOption } from '@shared/battle-monopoly/decision';
import { reworded } from '@shared/battle-monopoly/edition';
import { averageForceInWords } from '@shared/battle-monopoly/phrases';
import { playerIn, type Table } from '@shared/battle-monopoly/table';
import { percent } from '@shared/words';
import { battleOdds, frontAgainst, prospectsOf, worstCase } from '../odds/battle';
import { fightOdds, oddsAgainstEach, worstOf } from '../odds/fights';
import { jabbaContenders, jabbaRollsOwed } from '../rules/abilities/jabba';
import { attackingLots, isSupported, regionLots, withSupport, type Front } from '../rules/battle/musters';
import { itemOf } from '../rules/drawing/belongings';
import { currentTurn } from '../rules/players';
import { forceOn, hasMercsOn, unitsIn } from '../rules/property/holdings';
import { claimNote, oddsOfClaiming } from './claims';

/** The work grows with the product of the two forces, and an imported game may hold thousands. */
export const MOST_UNITS_WEIGHED = 300;

const canBeWeighed = (table: Table, front: Front) =>
  [attackingLots(table, front), regionLots(table, front)].every(
    (lots) => unitsIn(forceOn(table, lots)) <= MOST_UNITS_WEIGHED,
  );

export const shownProspects = (table: Table, front: Front): Prospects | null =>
  canBeWeighed(table, front) ? prospectsOf(table, front) : null;

const notLosing = ({ lose }: FightOdds) => 1 - lose;

/** BR-40: a BodyGuard changes what is at stake, which the odds alone do not show. */
function bodyGuardNote(table: Table, { kind, seat }: MonopolyDecision, { verb, target }: MonopolyOption): string {
  const isGuarded = (id: CharacterId) => itemOf(playerIn(table, id), 'bodyGuard') !== undefined;
  if (kind === 'defence') return isGuarded(seat) ? reworded(table, 'A loss only destroys your BodyGuard Droid.') : '';
  return (verb === 'attack' || verb === 'duel' || verb === 'dogfight') && target && isGuarded(target)
    ? reworded(table, `A win only destroys ${nameOf(target)}'s BodyGuard Droid.`)
    : '';
}

function ofFight(table: Table, decision: MonopolyDecision, option: MonopolyOption): OptionOdds | null {
  const fights = oddsAgainstEach(option);
  const worst = worstOf(fights);
  if (!worst) return null;
  const isAnswer = option.verb === 'defend' || option.verb === 'fightBack';
  return {
    ...(isAnswer ? { chance: notLosing(worst), of: 'safe' } : { chance: worst.win, of: 'to win' }),
    fights,
    note: bodyGuardNote(table, decision, option),
  };
}

function ofJabba(table: Table, id: CharacterId): OptionOdds {
  const odds = fightOdds(...jabbaContenders(table, id));
  return {
    chance: notLosing(odds) ** jabbaRollsOwed(currentTurn(table)),
    of: 'to escape',
    fights: [odds],
    note: "Only a loss to Jabba's guards means Jail.",
  };
}

function lossesNote(table: Table, front: Front, odds: BattleOdds): string {
  const { attacker, defender } = front;
  const areMercs = hasMercsOn(table, attackingLots(table, front));
  const attack = averageForceInWords(odds.attackerLosses, sideOf(attacker), areMercs);
  const defence = averageForceInWords(odds.defenderLosses, sideOf(defender), odds.areDefendersMercs);
  return `Fought to the end, on average ${nameOf(attacker)} loses ${attack}, and ${nameOf(defender)} ${defence}.`;
}

function ofAttack(table: Table, front: Front | null): OptionOdds | null {
  const prospects = front && shownProspects(table, front);
  if (!prospects) return null;
  const worst = worstCase(prospects);
  const assuming = prospects.ifSupported
    ? `This is if ${nameOf(front.defender)} ${worst === prospects.ifSupported ? 'calls support' : 'defends alone'}. `
    : '';
  const note = `${assuming}${lossesNote(table, front, worst)} ${claimNote(table, front.attacker, front.target)}`;
  return { chance: worst.win, of: 'to take it', fights: [], note };
}

function ofDefence(table: Table, front: Front): OptionOdds | null {
  if (!canBeWeighed(table, front)) return null;
  const { holds, bothDestroyed } = battleOdds(table, front);
  const note =
    isSupported(front) && bothDestroyed > 0 ? `You also forfeit if both forces die: ${percent(bothDestroyed)}.` : '';
  return { chance: holds, of: 'to hold', fights: [], note };
}

/** Null for an option that leads to no fight and no claim. */
export function optionOdds(table: Table, decision: MonopolyDecision, option: MonopolyOption): OptionOdds | null {
  const { seat, kind } = decision;
  const { verb, space } = option;
  const { battle } = table;
  const from = option.region ?? battle?.from;
  if (kind === 'support' && battle) return ofDefence(table, verb === 'support' ? withSupport(battle) : battle);
  if ((verb === 'attackProperty' || verb === 'pressOn' || verb === 'redirect') && from && space !== undefined)
    return ofAttack(table, frontAgainst(table, seat, from, space));
  if (verb === 'roll') return oddsOfClaiming(table, seat, option.id);
  if (verb === 'arrest') return { chance: 1, of: 'to win', fights: [], note: '' };
  if (table.turn?.owesJabbaRoll && verb === 'end') return ofJabba(table, seat);
  return ofFight(table, decision, option);
}
