// Fights between characters and with cards, by their exact odds: whom to pick, how to defend, and what to take.
import type { Advice } from '@engine/game';
import type { FightOdds } from '@shared/battle-monopoly/aids';
import { spaceName } from '@shared/battle-monopoly/board';
import { CHARACTERS, hasAbility, nameOf, sideOf } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type CardId, type Player } from '@shared/battle-monopoly/table';
import { sumOf } from '@shared/parts';
import { percent } from '@shared/percent';
import { adventureCard } from '../../cards/adventures';
import { cardTitle } from '../../cards/faces';
import { fightOdds, oddsAgainstEach } from '../../odds/fights';
import { ATTACK_FINE } from '../../rules/attacks';
import { itemOf } from '../../rules/belongings';
import { isWanted } from '../../rules/players';
import { against, cardOpponent, strengthOf } from '../../rules/strength';
import { jailingWorth } from '../common/ground';
import { EXPERIENCE_POINT, keptWorth } from '../common/kit';
import { bestOf, type Candidate } from './advice';
import type { Judgement } from './judgement';
import { turnWorth } from './landings';
import { afterLosing } from './what-if';

const LOSS_TABLE = 60;
/** Standing still can pay, but it never courts defeat for that. */
const LEAST_TURN = 40;
/** Better stats need this many rounds to pay in full. */
const LEARNING_ROUNDS = 15;
const NO_FIGHT: FightOdds = { win: 0, tie: 1, lose: 0 };

/** Stats and Items are no part of net worth, so they fade as a round limit nears. */
export const lasting = ({ outlook }: Judgement, worth: number): number =>
  worth * Math.min(1, outlook.roundsLeft / LEARNING_ROUNDS);

/** What it makes of this player losing a turn. */
export function lostTurnWorth({ me, outlook, stakeIn }: Judgement, player: Player): number {
  const turn = turnWorth(outlook, player);
  return -stakeIn(player.id) * (outlook.areAllies(me.id, player.id) ? Math.max(LEAST_TURN, turn) : turn);
}

const fineWorth = ({ stakeIn }: Judgement, winner: Player, loser: Player, fine: number) =>
  fine * (stakeIn(winner.id) - stakeIn(loser.id));

const itemWorth = (judgement: Judgement, winner: Player, loser: Player, card: CardId) =>
  lasting(
    judgement,
    judgement.stakeIn(winner.id) * keptWorth(winner, card) - judgement.stakeIn(loser.id) * keptWorth(loser, card),
  );

const bountyWorth = ({ stakeIn }: Judgement, hunter: Player, loser: Player) =>
  stakeIn(hunter.id) * (isWanted(hunter) ? 0 : CHARACTERS[loser.id].bounty) + stakeIn(loser.id) * jailingWorth(loser);

/** What it makes of each penalty that the winner of an attack could pick. */
function penalties(judgement: Judgement, winner: Player, loser: Player): number[] {
  const bodyGuard = itemOf(loser, 'bodyGuard');
  if (bodyGuard) return [-judgement.stakeIn(loser.id) * keptWorth(loser, bodyGuard)];
  const isHunt = hasAbility(winner.id, 'bountyHunt') && sideOf(loser.id) === 'rebels';
  return [
    fineWorth(judgement, winner, loser, ATTACK_FINE),
    lostTurnWorth(judgement, loser),
    ...loser.items.map((card) => itemWorth(judgement, winner, loser, card)),
    ...(isHunt ? [bountyWorth(judgement, winner, loser)] : []),
  ];
}

const oddsInWords = ({ win, lose }: FightOdds) => `you win ${percent(win)} of the time and lose ${percent(lose)}`;

/** Supposes that the target picks the defence that is worst for the attacker. */
export function weighAttack(judgement: Judgement, option: MonopolyOption, rival: Player): Candidate {
  const { me } = judgement;
  const [blocked = NO_FIGHT, countered] = oddsAgainstEach(option);
  const spoils = Math.max(...penalties(judgement, me, rival));
  const ifCountered = countered ? countered.win * spoils + countered.lose * lostTurnWorth(judgement, me) : Infinity;
  const least = Math.min(blocked.win, countered?.win ?? 1);
  const risk = countered?.lose ? `and lose a turn at most ${percent(countered.lose)}` : 'and risk nothing';
  return {
    option,
    worth: Math.min(blocked.win * spoils, ifCountered),
    reason: () => `Against ${nameOf(rival.id)}'s better defence you win ${percent(least)} of the time, ${risk}.`,
  };
}

/** A duel or a dogfight, in which the loser loses two turns. */
export function weighShowdown(judgement: Judgement, option: MonopolyOption, rival: Player): Candidate {
  const [odds = NO_FIGHT] = oddsAgainstEach(option);
  const worth = odds.win * lostTurnWorth(judgement, rival) + odds.lose * lostTurnWorth(judgement, judgement.me);
  return {
    option,
    worth: option.warning ? 0 : 2 * worth,
    reason: () => `Against ${nameOf(rival.id)} ${oddsInWords(odds)}, with two turns at stake.`,
  };
}

export function defend(judgement: Judgement): Advice {
  const { view, me, decision } = judgement;
  const weigh = (option: MonopolyOption): Candidate => {
    const attacker = playerIn(view, option.target ?? me.id);
    const [odds = NO_FIGHT] = oddsAgainstEach(option);
    const isAggressive = option.verb === 'fightBack';
    // An ally's attack is still an attack.
    const defeat = Math.min(-ATTACK_FINE, ...penalties(judgement, attacker, me));
    const [other] = decision.options.filter((way) => way !== option).flatMap(oddsAgainstEach);
    return {
      option,
      worth: odds.lose * defeat + (isAggressive ? odds.win * lostTurnWorth(judgement, attacker) : 0),
      reason: () =>
        isAggressive
          ? `With ATT ${oddsInWords(odds)}, and a win costs ${nameOf(attacker.id)} a turn.`
          : `With DEF you lose ${percent(odds.lose)} of the time${other ? `, against ${percent(other.lose)} with ATT` : ''}.`,
    };
  };
  return bestOf(judgement, decision.options.map(weigh));
}

export function pickPenalty(judgement: Judgement): Advice {
  const { view, me, decision } = judgement;
  const weigh = (option: MonopolyOption): Candidate => {
    const { verb, target = me.id, card, cash = 0, warning } = option;
    const loser = playerIn(view, target);
    const name = nameOf(target);
    const weighed = (worth: number, reason: string) => ({
      option,
      worth: warning ? -Infinity : worth,
      reason: () => reason,
    });
    if (card)
      return weighed(
        itemWorth(judgement, me, loser, card),
        `The ${cardTitle(card)} is worth more than anything else that ${name} can lose.`,
      );
    if (verb === 'bountyHunt') {
      const reason =
        cash > 0
          ? `The bank pays you ${dollars(cash)}, and ${name} is sent to Jail.`
          : `Jail sets ${name} back more than a fine would.`;
      return weighed(bountyWorth(judgement, me, loser), reason);
    }
    if (verb === 'loseTurns') {
      // A dogfight offers two turns, or a fine and one turn, so the difference is a turn either way.
      return weighed(
        lostTurnWorth(judgement, loser),
        `Losing time does more for you than taking ${name}'s money would.`,
      );
    }
    return weighed(
      fineWorth(judgement, me, loser, cash),
      `Taking ${dollars(cash)} from ${name} does more for you than any other penalty.`,
    );
  };
  return bestOf(judgement, decision.options.map(weigh));
}

/** For meeting a card's opponent in the better stance. */
export function foeWorth(judgement: Judgement, attack: number): number {
  const { view, me } = judgement;
  const odds = (stat: 'attack' | 'defense') =>
    fightOdds(strengthOf(view, me.id, stat, against.card(null)), cardOpponent('', attack));
  const { win, lose } = odds('attack');
  return Math.max(
    win * lasting(judgement, attack * EXPERIENCE_POINT) - lose * LOSS_TABLE,
    -odds('defense').lose * LOSS_TABLE,
  );
}

export function meetEncounter(judgement: Judgement): Advice {
  const { view, me, decision } = judgement;
  const drawn = decision.cards?.map(adventureCard)[0];
  const weigh = (option: MonopolyOption): Candidate => {
    const { verb, space: ship, contenders: [, foe] = [] } = option;
    const [odds] = oddsAgainstEach(option);
    if (!odds || !foe)
      return { option, worth: 0, reason: () => 'You may walk away, and the experience is not worth the risk.' };
    const isAggressive = verb === 'fightBack';
    const isTreason = isAggressive && drawn?.type === 'encounter' && drawn.side === sideOf(me.id);
    const defeat =
      (ship === undefined ? -LOSS_TABLE : Math.min(-1, judgement.gainFrom(afterLosing(view, me.id, [ship])))) +
      (isTreason ? Math.min(0, jailingWorth(me)) : 0);
    const experience = isAggressive ? lasting(judgement, sumOf(foe.parts) * EXPERIENCE_POINT) : 0;
    const stance = ship !== undefined ? `In the ${spaceName(ship)}` : 'With ATT';
    return {
      option,
      worth: odds.win * experience + odds.lose * defeat,
      reason: () =>
        isAggressive
          ? `${stance} ${oddsInWords(odds)}, and a win earns experience.`
          : `With DEF you lose ${percent(odds.lose)} of the time, which matters more than the experience.`,
    };
  };
  return bestOf(judgement, decision.options.map(weigh));
}
