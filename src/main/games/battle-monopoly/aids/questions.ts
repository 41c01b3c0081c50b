// What the table asks as a person drafts a trade or weighs a fight or a battle.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { questionSchema, type Answers } from '@shared/battle-monopoly/aids';
import { ALL_CARDS } from '@shared/battle-monopoly/card-ids';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { COUNTER_TRADE, PROPOSE_TRADE, type MonopolyDecision } from '@shared/battle-monopoly/decision';
import { spaceName } from '@shared/battle-monopoly/edition';
import type { Trade } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { faceOf } from '../cards/faces';
import { frontAgainst } from '../odds/battle';
import { chanceIfWon } from '../odds/claims';
import { canCallSupport, musters, withSupport } from '../rules/battle/musters';
import { readCounter } from '../rules/money/haggling';
import { readTrade } from '../rules/money/trade-offers';
import { stillIn } from '../rules/players';
import { WHY_CLOSED } from './aids';
import { optionOdds, shownProspects } from './option-odds';
import { effectsOfTrade } from './trade-gains';

/** Throws a `Refusal` that says why, unless the decision has this form. */
function expectForm({ forms, barred }: MonopolyDecision, form: string): void {
  const isIt = ({ id }: { id: string }) => id === form;
  if (!forms.some(isIt)) throw new Refusal(barred.find(isIt) ?? WHY_CLOSED.trade);
}

function tradeInHand(view: View, [decision]: MonopolyDecision[], form: string, proposal: unknown): Trade {
  if (!decision) throw new Refusal({ reason: 'There is nothing to decide now.', rule: 'BR-99' });
  const { seat, trade, debt, bargaining } = decision;
  if (proposal === undefined && trade) return trade;
  expectForm(decision, form);
  return trade
    ? readCounter(view, trade, proposal, bargaining?.debtor)
    : readTrade(view, seat, proposal, debt?.owedInAll ?? null);
}

function tradeForLater(view: View, from: CharacterId, proposal: unknown): Trade {
  if (!stillIn(view, from)) throw new Refusal({ reason: `${nameOf(from)} is not in the game.`, rule: 'MB-12' });
  return readTrade(view, from, proposal, null);
}

function weighTrade(view: View, read: () => Trade): Answers['trade'] {
  try {
    return { problem: null, ...effectsOfTrade(view, read()) };
  } catch (error) {
    if (error instanceof Refusal)
      return { problem: { reason: error.message, rule: error.rule ?? 'MB-12' }, consequences: [], gains: [] };
    throw error;
  }
}

function weighOptions(view: View, [decision]: MonopolyDecision[], ids: string[]): Answers['odds'] {
  return Object.fromEntries(
    [...new Set(ids)].flatMap((id) => {
      const option = decision?.options.find((offered) => offered.id === id);
      if (!decision || !option) throw new Refusal({ reason: `"${id}" is not on offer now.`, rule: 'BR-99' });
      const odds = optionOdds(view, decision, option);
      return odds ? [[id, odds]] : [];
    }),
  );
}

export function answerQuestion(view: View, decisions: MonopolyDecision[], input: unknown): Answers[keyof Answers] {
  const question = parseOrRefuse(questionSchema, input, 'That question');
  if (question.type === 'cards') return Object.fromEntries(ALL_CARDS.map((card) => [card, faceOf(view, card)]));
  if (question.type === 'trade' || question.type === 'counter') {
    const form = question.type === 'trade' ? PROPOSE_TRADE : COUNTER_TRADE;
    return weighTrade(view, () => tradeInHand(view, decisions, form, question.proposal));
  }
  if (question.type === 'draft') return weighTrade(view, () => tradeForLater(view, question.from, question.proposal));
  if (question.type === 'odds') return weighOptions(view, decisions, question.options);

  const { from, target } = question;
  const front = view.turn && frontAgainst(view, view.turn.player, from, target);
  if (!front) throw new Refusal({ reason: `${spaceName(view, target)} cannot be attacked now.`, rule: 'BR-58' });
  return {
    ...musters(view, front),
    supported: canCallSupport(view, front) ? musters(view, withSupport(front)) : null,
    odds: shownProspects(view, front),
    claim: chanceIfWon(view, target),
  };
}
