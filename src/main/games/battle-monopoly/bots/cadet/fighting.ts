// Fights between characters and with cards: whom to pick, how to defend, and what to take.
import type { FightOdds } from '@shared/battle-monopoly/aids';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { playerIn, type Player, type Table } from '@shared/battle-monopoly/table';
import { sumOf } from '@shared/parts';
import { facesOwnSide } from '../../cards/adventures';
import { NO_FIGHT, fightOdds, oddsAgainstEach } from '../../odds/fights';
import { ATTACK_FINE } from '../../rules/fights/attacks';
import { rivalsOf } from '../../rules/players';
import { EXPERIENCE_POINT, keptWorth } from '../common/items';
import type { Scorer, Situation } from '../common/scoring';
import { worthOfLosing } from './estate';
import { jailingWorth, turnWorth } from './landings';
import { hostility } from './planning';

/** A lost turn is also a turn without building, so it is never quite free. */
const LEAST_TURN = 20;
/** The average cost of a roll on the Loss Table. */
const LOSS_TABLE = 60;

export const lostTurnCost = (table: Table, player: Player): number => Math.max(LEAST_TURN, turnWorth(table, player));

/** What a dollar of harm to this rival is worth, when the others gain from it as much. */
const spite = (table: Table, me: Player, rival: Player): number =>
  hostility(table, me.id, rival.id) / Math.sqrt(rivalsOf(table, me.id).length);

const spoilsFrom = (table: Table, winner: Player, loser: Player) =>
  Math.max(ATTACK_FINE, ...loser.items.map((card) => keptWorth(table, winner, card)));

/** Supposes that the target picks the defence that is worst for the attacker. */
export function attackWorth({ view, me }: Situation, rival: Player, option: MonopolyOption): number {
  const [defending = NO_FIGHT, aggressive] = oddsAgainstEach(option);
  const spoils = spoilsFrom(view, me, rival) * hostility(view, me.id, rival.id);
  const blocked = defending.win * spoils;
  if (!aggressive) return blocked;
  const { win, lose } = aggressive;
  return Math.min(blocked, win * spoils - lose * lostTurnCost(view, me));
}

/** A duel or a dogfight, in which the loser loses two turns. */
export function showdownWorth({ view, me }: Situation, rival: Player, { contenders }: MonopolyOption): number {
  const [{ win, lose } = NO_FIGHT] = oddsAgainstEach({ contenders });
  return 2 * (win * hostility(view, me.id, rival.id) * lostTurnCost(view, rival) - lose * lostTurnCost(view, me));
}

export const defenceScorer =
  ({ view, me }: Situation): Scorer =>
  ({ verb, target = me.id, contenders }) => {
    const attacker = playerIn(view, target);
    const [{ win, lose } = NO_FIGHT] = oddsAgainstEach({ contenders });
    const revenge = verb === 'fightBack' ? spite(view, me, attacker) * lostTurnCost(view, attacker) : 0;
    return win * revenge - lose * (spoilsFrom(view, attacker, me) + ATTACK_FINE);
  };

export const penaltyScorer =
  ({ view, me }: Situation): Scorer =>
  ({ verb, target = me.id, card, cash = 0 }) => {
    const loser = playerIn(view, target);
    const harm = (amount: number) => spite(view, me, loser) * amount;
    if (verb === 'loseTurns') return harm(turnWorth(view, loser));
    if (verb === 'bountyHunt') return cash - harm(jailingWorth(view, loser));
    return card ? keptWorth(view, me, card) + harm(keptWorth(view, loser, card)) : cash + harm(cash);
  };

export const foeWorth = ({ win, lose }: FightOdds, experience: number, stake = LOSS_TABLE): number =>
  win * experience * EXPERIENCE_POINT - lose * stake;

export const encounterScorer =
  ({ view, me, decision }: Situation): Scorer =>
  ({ verb, space: ship, contenders = [] }) => {
    const [own, foe] = contenders;
    if (!own || !foe) return 0;
    const isTreason = verb === 'fightBack' && facesOwnSide(decision);
    const stake =
      (ship === undefined ? LOSS_TABLE : worthOfLosing(view, me.id, [ship])) +
      (isTreason ? Math.max(0, -jailingWorth(view, me)) : 0);
    return foeWorth(fightOdds(own, foe), verb === 'fightBack' ? sumOf(foe.parts) : 0, stake);
  };
