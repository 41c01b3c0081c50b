import type { Choice, Decision, Reason, Suggestion } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { useEffect, type ReactNode } from 'react';
import { Headline } from './controls';
import { holderName } from './holders';
import { afterAnswer } from '../client/answer-first';
import { choiceOf, setStandIn, type Answer } from '../client/playback';
import { tryRequest } from '../client/requests';
import { useIsPhone } from '../client/viewport';
import { platform } from '../platform';
import { firstClickOnly, keepFocus, useKeys } from './input';
import { RuleMark } from './rule-links';
import { SuggestionBox, useSuggestion } from './Suggestion';
import { useEarlyInputGuard } from './early-input';

interface Props {
  update: Update;
  decision: Decision;
  badge?: ReactNode;
  /** The seat's own colour, in place of its side's. */
  colour?: string;
  /** The words of the link that leaves this seat to the computer. */
  handOver: string;
  /** In place of the decision's own. */
  prompt?: string;
  hint?: ReactNode;
  warnings?: Reason[];
  /** `answer` is what `act` would send, where that is known. */
  main: { label: string; disabled?: boolean; act: () => void; answer?: Answer | null };
  secondary?: { label: string; act: () => void };
  /** Buttons that open a screen, above the main one. */
  sideButtons?: ReactNode;
  /** Lets the table preview a suggested move. */
  onSuggestion?: (suggestion: Suggestion) => void;
  /** Shows the details of a free-form suggestion, such as a trade's terms. */
  spellOut?: (suggestion: Suggestion) => ReactNode;
  children: ReactNode;
}

/** By then a new decision has been drawn, and nobody can have answered it yet. */
const COLLECT_AFTER_MS = 220;

/** Has the table work the likely answer out while a person is still making up their mind. It changes nothing. */
function useRehearsal(answer: Answer | null | undefined): void {
  const choice = answer && JSON.stringify(choiceOf(answer));
  useEffect(() => {
    if (!choice || !platform.isHost) return;
    let isWanted = true;
    afterAnswer(() => isWanted && void tryRequest('rehearse', JSON.parse(choice) as Choice));
    return () => void (isWanted = false);
  }, [choice]);
}

/** The one place where a person decides: who, what, the choices, and one main button that Enter also presses. */
export function DecisionFrame({
  update: { view, holders, lesson },
  decision,
  badge,
  colour,
  handOver,
  prompt = decision.prompt,
  hint,
  warnings = [],
  main,
  secondary,
  sideButtons,
  onSuggestion,
  spellOut,
  children,
}: Props) {
  const { suggestion, isThinking, suggest } = useSuggestion(decision, onSuggestion);
  const isPhone = useIsPhone();
  const seat = view.seats.find(({ id }) => id === decision.seat);
  const name = holderName(holders[decision.seat]);
  useEarlyInputGuard(`${decision.seat}:${decision.id}`, name);
  useRehearsal(main.answer);
  useEffect(() => {
    const timer = setTimeout(platform.collectGarbage, COLLECT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [decision.seat, decision.id]);
  useKeys((event) => {
    const isOnAnotherControl = event.target instanceof HTMLElement && event.target.closest('button, summary, select');
    if (event.key !== 'Enter' || isOnAnotherControl) return false;
    if (!main.disabled) main.act();
    return true;
  });
  return (
    <section
      className={`panel floating decision ${seat?.side}`}
      style={{ '--side': colour }}
      aria-label="Decision"
      data-kind={decision.kind}
    >
      <p className="eyebrow">
        {badge}
        <span>
          <bdi>{name}</bdi> · {seat?.label}
        </span>
      </p>
      <div className="ruled">
        <Headline>{prompt}</Headline>
        <RuleMark rule={decision.rule} about={decision.prompt} />
      </div>
      {hint && <p className="muted">{hint}</p>}
      <div className="scroll choices">
        {suggestion && (
          <SuggestionBox decision={decision} suggestion={suggestion}>
            {spellOut?.(suggestion)}
          </SuggestionBox>
        )}
        {children}
      </div>
      {warnings.length > 0 && (
        <div className="warning" role="status">
          <ul>
            {warnings.map(({ reason, rule }) => (
              <li key={reason} className="ruled">
                {reason}
                <RuleMark rule={rule} about={reason} />
              </li>
            ))}
          </ul>
        </div>
      )}
      {sideButtons}
      <div className="row main">
        <button className="primary" disabled={main.disabled} onClick={firstClickOnly(main.act)}>
          {main.label}&nbsp;<kbd aria-hidden>↵</kbd>
        </button>
        {secondary && <button onClick={firstClickOnly(secondary.act)}>{secondary.label}</button>}
      </div>
      <div className="help">
        <button
          className="link"
          aria-label={suggestion ? undefined : 'Suggest a move'}
          aria-keyshortcuts="H"
          title="Shortcut: H"
          aria-busy={isThinking}
          onMouseDown={keepFocus}
          onClick={suggest}
        >
          {suggestion ? 'Hide suggestion' : 'Suggest'}
        </button>
        {/* A phone has it in the menu, away from a stray thumb. */}
        {!lesson && !isPhone && (
          <button className="link" onClick={() => setStandIn(decision.seat, true)}>
            {handOver}
          </button>
        )}
      </div>
    </section>
  );
}
