import { otherSide, type Side } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { capitalised } from '@shared/words';
import { namesOn } from '../../ui/holders';
import { liftCurtain } from '../../client/playback';
import { useEarlyInputGuard } from '../../ui/early-input';
import { Formation } from './Formation';

export function Curtain({ side, update }: { side: Side; update: Update }) {
  useEarlyInputGuard(side, null);
  return (
    <div className={`overlay curtain ${side}`} role="dialog" aria-label="Planning curtain">
      <div className="dialog">
        <Formation side={side} width={340} />
        <p className="eyebrow">Secret planning</p>
        <h1>Pass the screen to the {capitalised(side)}</h1>
        <p className="lead">{namesOn(side, update)}</p>
        <p className="muted">
          {namesOn(otherSide(side), update)}: look away until the {capitalised(side)} have committed their dials.
        </p>
        <button key={side} className="primary" autoFocus onClick={liftCurtain}>
          Show the {capitalised(side)}' table
        </button>
      </div>
    </div>
  );
}
