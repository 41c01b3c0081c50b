import { otherSide, sideName, type Side } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { namesOn } from '../../ui/holders';
import { liftCurtain } from '../../client/playback';
import { useEarlyInputGuard } from '../../ui/early-input';
import { Formation } from './Formation';

export function Curtain({ side, update }: { side: Side; update: Update }) {
  useEarlyInputGuard(side, null);
  const { seats } = update.view;
  const name = sideName(side, seats);
  return (
    <div className={`overlay curtain ${side}`} role="dialog" aria-label="Planning curtain">
      <div className="dialog">
        <Formation side={side} faction={seats.find((seat) => seat.side === side)?.faction} width={340} />
        <p className="eyebrow">Secret planning</p>
        <h1>Pass the screen to the {name}</h1>
        <p className="lead">{namesOn(side, update)}</p>
        <p className="muted">
          {namesOn(otherSide(side), update)}: look away until the {name} have committed their dials.
        </p>
        <button key={side} className="primary" autoFocus onClick={liftCurtain}>
          Show the {name}' table
        </button>
      </div>
    </div>
  );
}
