// The option that is selected when a decision appears, and so the one that a bare Enter takes.
import { seededChance } from '@engine/chance';
import { DECLINE, type MonopolyDecision, type MonopolyOption, type Verb } from '@shared/battle-monopoly/decision';
import { playerIn, type Table, type Trade } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { cadet } from './bots/cadet/cadet';
import { facesOwnSide } from './cards/adventures';
import { thingsIn } from './rules/money/trade-terms';
import { interestDue } from './rules/property/mortgages';

/** These cost money or a turn, so they are never selected for the player. */
const PRICED: readonly Verb[] = ['learn', 'train', 'redirect', 'lift', 'mortgage', 'sellFighter', 'sellCapital'];
const MOVING_ON: readonly Verb[] = ['roll', 'escape', 'step', 'landspeeder', 'shuttle', 'end'];

const isGift = (table: Table, { give, take }: Trade) =>
  take.cash === 0 && !thingsIn(take) && interestDue(table, give.properties) === 0;

function wanted(view: View, decision: MonopolyDecision, options: MonopolyOption[]): string | undefined {
  const first = (test: (option: MonopolyOption) => boolean) => options.find(test)?.id;
  // Whoever bids first has just passed it up, perhaps at a lower price than any sound bid.
  if (decision.auction?.bids.length === 0) return DECLINE;
  switch (decision.kind) {
    case 'turn':
      return (
        first(({ verb, cash }) => verb === 'buy' && cash === 0) ??
        first(({ verb }) => MOVING_ON.includes(verb)) ??
        // In Jail, a card is better than a try that may bankrupt.
        first(({ verb }) => verb === 'useCard') ??
        decision.options[0]?.id
      );
    case 'dockingTax': {
      // A Docking Pass has no other use. A Hand Computer does, so it is kept while there is cash to pay.
      const { cash } = playerIn(view, decision.seat);
      return (
        first(({ id }) => id === 'docking-pass') ??
        first(({ verb, cash: cost = 0 }) => verb === 'pay' && cash + cost >= 0)
      );
    }
    case 'trade':
      return decision.trade && isGift(view, decision.trade) ? 'accept' : DECLINE;
    case 'roundLimit':
    case 'breakOut':
      return DECLINE;
    case 'debt':
      return undefined;
    default:
      // The same position always gives the same answer.
      return cadet.choose({ decision: { ...decision, options }, view: () => view, chance: seededChance(1) }).option;
  }
}

/** An option with a warning is selected only if there is no other way on. */
export function preselect(view: View, decision: MonopolyDecision): string[] {
  const isTreason = (verb: Verb) => verb === 'fightBack' && facesOwnSide(decision);
  const plain = decision.options.filter(({ verb }) => !PRICED.includes(verb) && !isTreason(verb));
  const unwarned = plain.filter(({ warning }) => !warning);
  const options = unwarned.length > 0 ? unwarned : plain;
  const id = wanted(view, decision, options) ?? options[0]?.id;
  return id === undefined ? [] : [id];
}
