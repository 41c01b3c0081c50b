// A person's own decision: what it is about scrolls, and its buttons stay under the thumb.
import { nameOf, sideOf } from '@shared/battle-monopoly/characters';
import { SIDE_VERBS } from '@shared/battle-monopoly/decision';
import { forceInWords } from '@shared/battle-monopoly/phrases';
import { Headline } from '../../../ui/controls';
import { useEarlyInputGuard } from '../../../ui/early-input';
import { firstClickOnly } from '../../../ui/input';
import { RuleMark } from '../../../ui/rule-links';
import { SuggestionBox, useSuggestion } from '../../../ui/Suggestion';
import { BidField } from '../auction/BidField';
import { entryFor, isDestination, passBeside } from '../options';
import { Choices, SuggestedTrade, mainButtonOf, useChoices } from '../panels/Choices';
import { SideButtons } from '../panels/SideButtons';
import { SincePanel } from '../since/SincePanel';
import type { Act, EventOf } from '../stage/act';
import { take, useUi, type DecisionProps } from '../state';
import { DraftButton } from '../trade/DraftButton';
import { OfferNotes, counterButtonOf } from '../trade/Offer';
import { buttonsOf } from './buttons';
import { Papers, opensOwnTurn } from './Papers';

const lossesInWords = ({ attack, defence }: EventOf<'exchanged'>): string =>
  [attack, defence]
    .map(
      ({ player, roll, lost, areMercs }) =>
        `${nameOf(player)} rolled ${roll.total} and lost ${forceInWords(lost, sideOf(player), areMercs)}.`,
    )
    .join(' ');

export function Deciding({ act, ...props }: DecisionProps & { act: Act }) {
  const { update, decision } = props;
  const { seat, kind, trade, debt, prompt, rule } = decision;
  const [hint, counter] = [trade ? decision.bargaining?.objection : decision.hint, counterButtonOf(props)];
  const { listed, selected, odds, onSuggestion } = useChoices(props);
  const { suggestion, isThinking, suggest } = useSuggestion(decision, onSuggestion);
  const moment = `${seat}:${decision.id}`;
  useEarlyInputGuard(moment);

  const buttons = debt ? [] : buttonsOf(decision, odds);
  const [first, ...others] = buttons ?? [selected, passBeside(decision, selected)];
  const main = mainButtonOf(decision, first);
  const hasErrands = !debt && Object.values(SIDE_VERBS).some((verbs) => entryFor(decision, verbs));
  // A fight's options carry its odds, so they come before its details, and a standoff has nothing to add to them.
  const papers = act.kind !== 'standoff' && <Papers update={update} act={act} isBrief={!buttons} />;
  const leads = act.kind === 'turn' || act.kind === 'auction' || buttons !== null;
  const exchange = act.kind === 'battle' ? act.events.findLast((event) => event.type === 'exchanged') : undefined;
  return (
    <section className="decision" aria-label="Decision" data-kind={kind}>
      <div key={moment} className="scroll choices">
        {leads ? papers : exchange && <p className="told">{lossesInWords(exchange)}</p>}
        <div className="question">
          <div>
            <Headline>{prompt}</Headline>
            {hint && <p className="muted">{hint}</p>}
          </div>
          <RuleMark rule={rule} about={prompt} />
          <button className="suggest" aria-busy={isThinking} aria-pressed={suggestion !== null} onClick={suggest}>
            Suggest
          </button>
        </div>
        {suggestion && (
          <SuggestionBox decision={decision} suggestion={suggestion}>
            <SuggestedTrade {...props} suggestion={suggestion} />
          </SuggestionBox>
        )}
        <OfferNotes {...props} />
        {listed.some(isDestination) && (
          <button onClick={() => useUi.setState({ tab: 'board' })}>Pick on the board</button>
        )}
        {!debt && <Choices {...props} listed={buttons ? [] : listed} selected={selected} odds={odds} />}
        <BidField decision={decision} />
        {hasErrands && <DraftButton update={update} seat={seat} isReminder />}
        {!leads && papers}
        {opensOwnTurn(update) && <SincePanel update={update} />}
      </div>
      {first?.warning && (
        <p className="warning ruled" role="status">
          {first.warning.reason}
          <RuleMark rule={first.warning.rule} about={first.warning.reason} />
        </p>
      )}
      <div className="answers">
        <button className="primary" disabled={main.disabled} onClick={firstClickOnly(main.act)}>
          {main.label}
        </button>
        {others.map(
          (option) =>
            option && (
              <button key={option.id} onClick={firstClickOnly(() => take(decision, option.id))}>
                {option.label}
              </button>
            ),
        )}
        {counter && <button onClick={firstClickOnly(counter.act)}>{counter.label}</button>}
      </div>
      {hasErrands && <SideButtons aids={update.aids} decision={decision} />}
    </section>
  );
}
