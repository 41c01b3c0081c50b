import type { Answers, Question } from '@shared/battle-monopoly/aids';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { PROPOSE_TRADE, type MonopolyDecision } from '@shared/battle-monopoly/decision';
import type { Proposal } from '@shared/battle-monopoly/table';
import { useAnswer, type MonopolyUpdate } from '../state';

/** The open decision in which this player may offer a trade. */
export const chanceToOffer = ({ decisions }: MonopolyUpdate, from: CharacterId): MonopolyDecision | undefined =>
  decisions.find(({ seat, forms }) => seat === from && forms.some(({ id }) => id === PROPOSE_TRADE));

/** What the rules say of these terms. They are asked again whenever the table changes. */
export function useForecast(
  update: MonopolyUpdate,
  from: CharacterId,
  proposal: Proposal | null,
): Answers['trade'] | null {
  const question: Extract<Question, { type: 'trade' | 'draft' }> | null =
    proposal && (chanceToOffer(update, from) ? { type: 'trade', proposal } : { type: 'draft', from, proposal });
  return useAnswer(question, update.step);
}
