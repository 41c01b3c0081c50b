import type { Place } from '@shared/protocol/party';
import type { Art } from '../../table/art';
import { Picture } from '../../ui/Picture';

interface Props {
  place: Place;
  sideName: string;
  art: Art | undefined;
  /** What stands at its right: whose it is, and under that what picking it would mean. */
  words: [whose: string, note?: string];
  isPicked: boolean;
  /** Left out for a seat that cannot be picked or put back. */
  onPick?: () => void;
}

export function SeatRow({
  place: { id, label, side, arrival },
  sideName,
  art,
  words: [whose, note],
  isPicked,
  onPick,
}: Props) {
  return (
    <button
      type="button"
      className={`seat-row ${side}`}
      data-seat={id}
      aria-pressed={isPicked}
      aria-disabled={!onPick}
      onClick={onPick}
    >
      <span className="seat-art">{art && <Picture art={art} width={52} />}</span>
      <span className="seat-name">
        <strong>{label}</strong>{' '}
        <small>
          {sideName}
          {arrival && <span className="muted"> · {arrival}</span>}
        </small>
      </span>{' '}
      <span className="seat-holder">
        <bdi className="clipped">{whose}</bdi> {note && <small>{note}</small>}
      </span>
    </button>
  );
}
