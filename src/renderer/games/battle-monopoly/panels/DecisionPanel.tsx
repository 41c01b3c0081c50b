import { nameOf } from '@shared/battle-monopoly/characters';
import { DECLINE, PROPOSE_TRADE, type MonopolyDecision, type MonopolyOption } from '@shared/battle-monopoly/decision';
import { dollars } from '@shared/battle-monopoly/phrases';
import { proposalSchema } from '@shared/battle-monopoly/table';
import { levelOf, type Suggestion } from '@shared/play';
import { DecisionFrame } from '../../../ui/DecisionFrame';
import { OptionList } from '../../../ui/OptionList';
import { entryFor, figureOf, isDestination, isListed, listedOptions } from '../options';
import { TradeTerms } from '../pieces/Goods';
import { pictureOf } from '../pieces/option-picture';
import { Token, colourOf } from '../pieces/Token';
import { openScreen, take, useAnswer, useUi, type DecisionProps } from '../state';
import { Contenders } from './Contenders';
import { MuteSwitch } from './MenuExtras';
import { SideButtons } from './SideButtons';
import './DecisionPanel.css';

function Offer({ update: { view, holders, step }, decision: { trade, seat } }: DecisionProps) {
  const forecast = useAnswer(trade ? { type: 'trade' } : null, step);
  if (!trade) return null;
  return (
    <>
      <TradeTerms view={view} trade={trade} />
      <small>{forecast?.consequences.join(' ')}</small>
      {levelOf(holders[trade.from]) && <MuteSwitch holders={holders} seat={seat} label="Mute the computer's offers" />}
    </>
  );
}

function SuggestedTrade({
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

export function DecisionPanel({ update, decision }: DecisionProps) {
  const { seat, kind } = decision;
  const listed = listedOptions(decision);
  const selected = useUi(({ option }) => listed.find(({ id }) => id === option?.id));
  const odds = useAnswer({ type: 'odds', options: listed.map(({ id }) => id) }, update.step);
  const isDebt = kind === 'debt';
  const pass = kind === 'buy' && selected?.id !== DECLINE ? listed.find(({ id }) => id === DECLINE) : undefined;
  const hasErrands = !isDebt && entryFor(decision, ['trade']) !== undefined;
  return (
    <DecisionFrame
      update={update}
      decision={decision}
      badge={<Token id={seat} />}
      colour={colourOf(seat)}
      handOver={`Let the computer play ${nameOf(seat)}`}
      hint={decision.trade ? undefined : decision.hint}
      warnings={!isDebt && selected?.warning ? [selected.warning] : []}
      main={
        isDebt
          ? { label: 'Settle the debt', act: () => openScreen('debt') }
          : {
              label: selected ? buttonLabel(decision, selected) : 'Pick an option',
              disabled: !selected,
              act: () => selected && take(decision, selected.id),
              answer: selected && { decision, option: selected.id },
            }
      }
      secondary={pass && { label: pass.label, act: () => take(decision, pass.id) }}
      onSuggestion={({ option: id }) =>
        useUi.setState(({ option }) => ({ option: listed.find((other) => other.id === id) ?? option }))
      }
      spellOut={(suggestion) => <SuggestedTrade update={update} decision={decision} suggestion={suggestion} />}
      sideButtons={hasErrands && <SideButtons aids={update.aids} decision={decision} />}
    >
      <Offer update={update} decision={decision} />
      {listed.some(isDestination) && <small>Pick here, or click an outlined space.</small>}
      {!isDebt && (
        <OptionList
          key={`${seat}:${decision.id}`}
          options={listed}
          barred={decision.barred.filter((option) => isListed(decision, option))}
          selected={selected?.id ?? null}
          onSelect={(option) => useUi.setState({ option })}
          onConfirm={(option) => take(decision, option.id)}
          onHover={(hoveredOption) => useUi.setState({ hoveredOption })}
          isCompact={isDestination}
          figure={(option) => (isDestination(option) ? null : figureOf(odds?.[option.id]))}
          picture={(option) => pictureOf(update.view, decision, option)}
          more={(option) => !isDestination(option) && <Contenders option={option} odds={odds?.[option.id]} />}
        />
      )}
    </DecisionFrame>
  );
}
