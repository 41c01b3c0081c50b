// The parts of a decision that every size of screen shares.
import type { Answers } from '@shared/battle-monopoly/aids';
import { PROPOSE_TRADE, type MonopolyDecision, type MonopolyOption } from '@shared/battle-monopoly/decision';
import { dollars } from '@shared/battle-monopoly/phrases';
import { proposalSchema } from '@shared/battle-monopoly/table';
import type { Suggestion } from '@shared/play';
import { OptionList } from '../../../ui/OptionList';
import { figureOf, isDestination, isListed, listedOptions } from '../options';
import { TradeTerms } from '../pieces/Goods';
import { pictureOf } from '../pieces/option-picture';
import { openScreen, take, useAnswer, useUi, type DecisionProps } from '../state';
import { Contenders } from './Contenders';

export function SuggestedTrade({
  update,
  decision,
  suggestion: { option, payload },
}: DecisionProps & { suggestion: Suggestion }) {
  if (option !== PROPOSE_TRADE) return null;
  return <TradeTerms view={update.view} trade={{ ...proposalSchema.parse(payload), from: decision.seat }} />;
}

/** What the main button will do. The heading names the space that is for sale. */
function buttonLabel({ kind }: MonopolyDecision, { label, verb, warning, cash = 0 }: MonopolyOption): string {
  const action =
    kind === 'buy' && verb === 'buy'
      ? `Buy for ${dollars(Math.abs(cash))}`
      : verb === 'pickCard'
        ? `Pick ${label}`
        : kind === 'trade'
          ? `${label} the trade`
          : label;
  return warning ? `${action} anyway` : action;
}

export function mainButtonOf(decision: MonopolyDecision, option: MonopolyOption | undefined) {
  if (decision.kind === 'debt') return { label: 'Settle the debt', act: () => openScreen('debt') };
  return {
    label: option ? buttonLabel(decision, option) : 'Pick an option',
    disabled: !option,
    act: () => option && take(decision, option.id),
    answer: option && { decision, option: option.id },
  };
}

export function useChoices({ update, decision }: DecisionProps) {
  const listed = listedOptions(decision);
  return {
    listed,
    selected: useUi(({ option }) => listed.find(({ id }) => id === option?.id)),
    odds: useAnswer({ type: 'odds', options: listed.map(({ id }) => id) }, update.step),
    onSuggestion: ({ option: id }: Suggestion) =>
      useUi.setState(({ option }) => ({ option: listed.find((other) => other.id === id) ?? option })),
  };
}

interface Props extends DecisionProps {
  listed: MonopolyOption[];
  selected: MonopolyOption | undefined;
  odds: Answers['odds'] | null;
}

export const Choices = ({ update, decision, listed, selected, odds }: Props) => (
  <OptionList
    key={`${decision.seat}:${decision.id}`}
    options={listed}
    barred={decision.barred.filter((option) => isListed(decision, option))}
    selected={selected?.id ?? null}
    onSelect={(option) => useUi.setState({ option })}
    onConfirm={(option) => take(decision, option.id)}
    onHover={(hoveredOption) => useUi.setState({ hoveredOption })}
    isCompact={(option) => isDestination(option) || decision.kind === 'auction'}
    figure={(option) => (isDestination(option) ? null : figureOf(odds?.[option.id]))}
    picture={(option) => pictureOf(update.view, decision, option)}
    more={(option) => !isDestination(option) && <Contenders option={option} odds={odds?.[option.id]} />}
  />
);
