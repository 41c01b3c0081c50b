// Fights between characters, by their exact odds: whom to pick, how to defend, and what to take.
import { nameOf } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type CardId, type Player } from '@shared/battle-monopoly/table';
import { percent } from '@shared/words';
import type { Advice } from '@shared/play';
import { cardTitle } from '../../cards/faces';
import { NO_FIGHT, oddsAgainstEach } from '../../odds/fights';
import { itemOf } from '../../rules/drawing/belongings';
import { ATTACK_FINE, bountyFor, canHunt } from '../../rules/fights/attacks';
import { keptWorth } from '../common/items';
import { jailingWorth } from '../common/landings';
import { offered, type Situation } from '../common/scoring';
import { bestOf, type Weighed } from './advice';
import type { Evaluator } from './evaluator';
import { turnWorth } from './landings';

/** Losing a turn can save rent, but its own turn counts for at least this, so that it never loses a fight on purpose. */
const LEAST_TURN = 40;
/** Better stats need this many rounds to pay in full. */
const LEARNING_ROUNDS = 15;
/** The worth of sparing an ally. It is too little to take a risk for, so it only settles a tie. */
const SPARING_AN_ALLY = 1;

/** Stats and Items are no part of net worth, so they fade as a round limit nears. */
export const fadedByLimit = ({ forecast }: Evaluator, worth: number): number =>
  worth * Math.min(1, forecast.roundsLeft / LEARNING_ROUNDS);

/** What it makes of this player losing a turn. */
export function lostTurnWorth({ me, forecast, weightOf }: Evaluator, player: Player): number {
  const turn = turnWorth(forecast, player);
  return -weightOf(player.id) * (forecast.areAllies(me.id, player.id) ? Math.max(LEAST_TURN, turn) : turn);
}

const fineWorth = ({ weightOf }: Evaluator, winner: Player, loser: Player, fine: number) =>
  fine * (weightOf(winner.id) - weightOf(loser.id));

const itemWorth = (evaluator: Evaluator, winner: Player, loser: Player, card: CardId) =>
  fadedByLimit(
    evaluator,
    evaluator.weightOf(winner.id) * keptWorth(evaluator.view, winner, card) -
      evaluator.weightOf(loser.id) * keptWorth(evaluator.view, loser, card),
  );

const bountyWorth = ({ view, weightOf }: Evaluator, hunter: Player, loser: Player) =>
  weightOf(hunter.id) * bountyFor(hunter, loser.id) + weightOf(loser.id) * jailingWorth(view, loser);

/** What it makes of each penalty that the winner of an attack could pick. */
function penalties(evaluator: Evaluator, winner: Player, loser: Player): number[] {
  const bodyGuard = itemOf(loser, 'bodyGuard');
  if (bodyGuard) return [-evaluator.weightOf(loser.id) * keptWorth(evaluator.view, loser, bodyGuard)];
  return [
    fineWorth(evaluator, winner, loser, ATTACK_FINE),
    lostTurnWorth(evaluator, loser),
    ...loser.items.map((card) => itemWorth(evaluator, winner, loser, card)),
    ...(canHunt(winner.id, loser) ? [bountyWorth(evaluator, winner, loser)] : []),
  ];
}

/** Supposes that the target picks the defence that is worst for the attacker. */
export function weighAttack(evaluator: Evaluator, option: MonopolyOption, rival: Player): Weighed {
  const { me } = evaluator;
  const [blocked = NO_FIGHT, countered] = oddsAgainstEach(option);
  const spoils = Math.max(...penalties(evaluator, me, rival));
  const ifCountered = countered ? countered.win * spoils + countered.lose * lostTurnWorth(evaluator, me) : Infinity;
  const name = nameOf(rival.id);
  const win = percent(Math.min(blocked.win, countered?.win ?? 1));
  return {
    worth: Math.min(blocked.win * spoils, ifCountered),
    reason: () =>
      countered?.lose
        ? `The spoils of beating ${name} (at least ${win}) outweigh the risk of a lost turn (at most ${percent(countered.lose)}).`
        : `Attacking ${name} risks nothing, and wins ${win} of the time.`,
  };
}

/** A duel or a dogfight, in which the loser loses two turns. */
export function weighShowdown(evaluator: Evaluator, option: MonopolyOption, rival: Player): Weighed {
  const [odds = NO_FIGHT] = oddsAgainstEach(option);
  const worth = odds.win * lostTurnWorth(evaluator, rival) + odds.lose * lostTurnWorth(evaluator, evaluator.me);
  return {
    worth: option.warning ? 0 : 2 * worth,
    reason: () =>
      odds.win > odds.lose
        ? `You win ${percent(odds.win)} of the time and lose only ${percent(odds.lose)}, and the loser forfeits turns.`
        : `You win only ${percent(odds.win)} of the time, but lost turns would hurt ${nameOf(rival.id)} more than you.`,
  };
}

interface Stakes {
  /** What a win with ATT does, if that is any gain. It follows "a win". */
  prize: string | undefined;
  /** A clause that says why ATT is worse than its odds, if it is. */
  drawback: string | undefined;
}

/** Explains the choice between DEF and ATT in the figures that the options show, and what outweighs a safer one. */
export function whyStance(situation: Situation, chosen: MonopolyOption, { prize, drawback }: Stakes): string {
  const [own] = oddsAgainstEach(chosen);
  const [other] = offered(situation, 'defend', 'fightBack')
    .filter((way) => way !== chosen)
    .flatMap(oddsAgainstEach);
  if (!own) throw new Error('That option is no fight.');
  const safe = percent(1 - own.lose);
  if (!other) return `You can only defend with DEF, which is ${safe} safe.`;
  if (own.lose === 1 && other.lose === 1) return 'You lose whichever way you defend.';

  const figures = `${safe} safe against ${percent(1 - other.lose)}`;
  const isSafer = own.lose < other.lose;
  const level = `Both ways are ${safe} safe`;
  if (chosen.verb === 'defend') {
    if (isSafer) return `DEF is the safer way: ${figures} with ATT.`;
    if (own.lose > other.lose) return `DEF is riskier (${figures}), but ${drawback}.`;
    return `${level}, and ${(other.win > 0 && drawback) || 'ATT would gain you nothing'}.`;
  }
  if (own.lose > other.lose) return `ATT is riskier (${figures}), but worth it: a win (${percent(own.win)}) ${prize}.`;
  const safety = isSafer ? `ATT is the safer way: ${figures} with DEF` : level;
  return prize && own.win > 0 ? `${safety}, and a win with ATT ${prize}.` : `${safety}.`;
}

export function defend(evaluator: Evaluator): Advice {
  const { view, me, forecast } = evaluator;
  return bestOf(evaluator, (option) => {
    const attacker = playerIn(view, option.target ?? me.id);
    const name = nameOf(attacker.id);
    const [odds = NO_FIGHT] = oddsAgainstEach(option);
    // Losing to an ally costs at least the fine too, so it never loses on purpose.
    const defeat = Math.min(-ATTACK_FINE, ...penalties(evaluator, attacker, me));
    const isAlly = forecast.areAllies(me.id, attacker.id);
    const revenge = isAlly ? -SPARING_AN_ALLY : lostTurnWorth(evaluator, attacker);
    const harm = isAlly ? `costs your ally ${name} a turn` : `lets ${name} sit out a turn of dear rents`;
    const stakes = {
      prize: revenge > 0 ? `costs ${name} a turn` : undefined,
      drawback: revenge < 0 ? `a win with ATT ${harm}` : undefined,
    };
    return {
      worth: odds.lose * defeat + (option.verb === 'fightBack' ? odds.win * revenge : 0),
      reason: () => whyStance(evaluator, option, stakes),
    };
  });
}

export function pickPenalty(evaluator: Evaluator): Advice {
  const { view, me } = evaluator;
  return bestOf(evaluator, ({ verb, target = me.id, card, cash = 0, warning }) => {
    const loser = playerIn(view, target);
    const name = nameOf(target);
    if (card) {
      const reason = `The ${cardTitle(view, card)} is worth more than anything else that ${name} can lose.`;
      return { worth: itemWorth(evaluator, me, loser, card), reason };
    }
    if (verb === 'bountyHunt') {
      const reason =
        cash > 0
          ? `The bank pays you ${dollars(cash)}, and ${name} is sent to Jail.`
          : `Jail sets ${name} back more than a fine would.`;
      return { worth: bountyWorth(evaluator, me, loser), reason };
    }
    if (verb === 'loseTurns') {
      // A dogfight offers two turns, or a fine and one turn, so the difference is a turn either way.
      const reason = `Holding ${name} up does more for you than taking money would.`;
      return { worth: lostTurnWorth(evaluator, loser), reason };
    }
    const reason = `Taking ${dollars(cash)} from ${name} does more for you than any other penalty.`;
    return { worth: warning ? -Infinity : fineWorth(evaluator, me, loser, cash), reason };
  });
}
