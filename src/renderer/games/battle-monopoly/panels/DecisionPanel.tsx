import { nameOf } from '@shared/battle-monopoly/characters';
import { DecisionFrame } from '../../../ui/DecisionFrame';
import { BidField } from '../auction/BidField';
import { entryFor, isDestination, passBeside } from '../options';
import { TradeTerms } from '../pieces/Goods';
import { Token, colourOf } from '../pieces/Token';
import { take, type DecisionProps } from '../state';
import { DraftButton } from '../trade/DraftButton';
import { OfferNotes, counterButtonOf } from '../trade/Offer';
import { Choices, SuggestedTrade, mainButtonOf, useChoices } from './Choices';
import { SideButtons } from './SideButtons';
import './DecisionPanel.css';

export function DecisionPanel(props: DecisionProps) {
  const { update, decision } = props;
  const { seat, kind, trade } = decision;
  const { listed, selected, odds, onSuggestion } = useChoices(props);
  const isDebt = kind === 'debt';
  const pass = passBeside(decision, selected);
  const hasErrands = !isDebt && entryFor(decision, ['trade']) !== undefined;
  return (
    <DecisionFrame
      update={update}
      decision={decision}
      badge={<Token id={seat} />}
      colour={colourOf(seat)}
      handOver={`Let the computer play ${nameOf(seat)}`}
      hint={trade ? decision.bargaining?.objection : decision.hint}
      warnings={!isDebt && selected?.warning ? [selected.warning] : []}
      main={mainButtonOf(decision, selected)}
      secondary={counterButtonOf(props) ?? (pass && { label: pass.label, act: () => take(decision, pass.id) })}
      onSuggestion={onSuggestion}
      spellOut={(suggestion) => <SuggestedTrade {...props} suggestion={suggestion} />}
      sideButtons={hasErrands && <SideButtons aids={update.aids} decision={decision} />}
    >
      {trade && <TradeTerms view={update.view} trade={trade} />}
      <OfferNotes {...props} />
      {listed.some(isDestination) && <small>Pick here, or click an outlined space.</small>}
      {!isDebt && <Choices {...props} listed={listed} selected={selected} odds={odds} />}
      <BidField decision={decision} />
      {hasErrands && <DraftButton update={update} seat={seat} isReminder />}
    </DecisionFrame>
  );
}
