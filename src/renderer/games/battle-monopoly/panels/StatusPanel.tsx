import { nameOf, seatOf } from '@shared/battle-monopoly/characters';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { isTableEvent } from '@shared/play';
import { WatchFrame } from '../../../ui/WatchFrame';
import { withListedQuestion } from '../options';
import { colourOf } from '../pieces/Token';
import { opensTurn } from '../players/standing';
import { leadingSeat, ownSeats } from '../players/viewer';
import { useLog, usePlaying, type MonopolyUpdate } from '../state';
import { DraftButton } from '../trade/DraftButton';
import { headlineOf } from '../wording';

/** The text of these events is held back while they play, or it would give away the dice before they land. */
const ROLLS: MonopolyEvent['type'][] = ['rolled', 'fought', 'exchanged'];

export function StatusPanel({ update }: { update: MonopolyUpdate }) {
  const log = useLog();
  const [opening, ...events] = log.slice(log.findLastIndex(opensTurn));
  const { player } = opening ?? {};
  const { result } = update;
  // Between one's own decisions the button would only flash by.
  const isOwnTurn = player !== undefined && ownSeats(update).includes(player) && update.waitingFor.length === 0;
  const rolling = usePlaying(ROLLS);
  const story = [...(opening?.type === 'turnSkipped' ? [opening] : []), ...events]
    .filter((event) => event !== rolling && !isTableEvent(event))
    .flatMap(({ text }) => text || []);
  return (
    <WatchFrame
      update={withListedQuestion(update)}
      seat={player && !result ? seatOf(player) : undefined}
      colour={player && !result ? colourOf(player) : undefined}
      headline={result ? headlineOf(update, result) : player ? `${nameOf(player)}'s turn` : 'Rolling for order'}
    >
      {!isOwnTurn && <DraftButton update={update} seat={leadingSeat(update)} />}
      {!result && (
        <ol className="turn-story">
          {story.slice(-7).map((text, index) => (
            <li key={index}>{text}</li>
          ))}
        </ol>
      )}
    </WatchFrame>
  );
}
