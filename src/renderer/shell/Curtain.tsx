import { otherSide, type Holders, type Seat, type Side } from '@shared/play';
import { capitalised } from '@shared/words';
import { namesOn } from './holders';
import { liftCurtain } from './playback';

export function Curtain({ side, seats, holders }: { side: Side; seats: Seat[]; holders: Holders }) {
  return (
    <div className="overlay curtain" role="dialog" aria-label="Planning curtain">
      <div className={`dialog ${side}`}>
        <p className="eyebrow">Secret planning</p>
        <h1>Pass the screen to the {capitalised(side)}</h1>
        <p className="lead">{namesOn(side, seats, holders)}</p>
        <p className="muted">
          {namesOn(otherSide(side), seats, holders)}: look away until the {capitalised(side)} have committed their
          dials.
        </p>
        {/* Enter may still be held from committing the dials. */}
        <button
          key={side}
          className="primary"
          autoFocus
          onClick={liftCurtain}
          onKeyDown={(event) => event.repeat && event.preventDefault()}
        >
          Show the {capitalised(side)}' table
        </button>
      </div>
    </div>
  );
}
