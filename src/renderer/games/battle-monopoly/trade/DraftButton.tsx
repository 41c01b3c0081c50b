import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { firstClickOnly, keepFocus } from '../../../ui/input';
import { Token } from '../pieces/Token';
import { ownSeatsInPlay } from '../players/viewer';
import type { MonopolyUpdate } from '../state';
import { openDraft, useDrafts } from './drafts';
import { chanceToOffer, useForecast } from './forecast';
import { isBlank } from './terms';
import './DraftButton.css';

interface Props {
  update: MonopolyUpdate;
  seat: CharacterId | undefined;
  /** There is another way to begin a trade, so it shows only one that has been prepared. */
  isReminder?: boolean;
}

function Button({ update, seat, isReminder }: Props & { seat: CharacterId }) {
  const terms = useDrafts(({ [seat]: draft }) =>
    draft && !draft.isSent && !isBlank(draft.terms) ? draft.terms : null,
  );
  const forecast = useForecast(update, seat, terms);
  if (!terms && isReminder) return null;
  const canSend = chanceToOffer(update, seat) !== undefined;
  const isReady = forecast?.problem === null;
  return (
    <button
      className={`draft-button ${terms ? 'prepared' : ''} ${isReady && canSend ? 'ready' : ''}`}
      onMouseDown={keepFocus}
      onClick={firstClickOnly(() => openDraft(seat))}
    >
      {terms && <Token id={terms.with} />}
      <span>
        {terms ? `Your trade with ${nameOf(terms.with)}` : 'Prepare a trade'}
        {terms && (
          <small className={forecast?.problem ? 'loss' : ''}>
            {isReady ? (canSend ? 'Ready to send' : 'Ready for your turn') : forecast?.problem?.reason}
          </small>
        )}
      </span>
    </button>
  );
}

/** Opens a player's draft of a trade, and says how it stands. */
export function DraftButton({ seat, ...props }: Props) {
  const { result, replay, lesson } = props.update;
  if (!seat || result || replay || lesson || !ownSeatsInPlay(props.update).includes(seat)) return null;
  return <Button seat={seat} {...props} />;
}
