// What opens inside a selected option.
import type { ShotOdds } from '@shared/x-wing/aids';
import type { XWingDecision, XWingOption } from '@shared/x-wing/decision';
import type { ShipId } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import { findShip, type TrenchUpdate } from '../state';
import { Health, Portrait, ShipPortrait, Tokens } from './Glyphs';
import { FullOdds } from './ShotOdds';

export const ShipLine = ({ update, ship }: { update: TrenchUpdate; ship: ShipView }) => (
  <span className="line ship-line">
    <ShipPortrait view={update.view} ship={ship} />
    <span className="clipped">{update.aids.ships[ship.id]?.title}</span>
    <Health ship={ship} /> <Tokens ship={ship} />
  </span>
);

interface ShotProps {
  update: TrenchUpdate;
  decision: XWingDecision;
  option: XWingOption;
  odds: ShotOdds | undefined;
}

export function ShotDetails({ update, decision, option, odds }: ShotProps) {
  const attack = decision.kind === 'dice' ? update.view.attack : null;
  const parts = (option.shot ?? attack)?.parts;
  const target = findShip(update.view, option.target ?? attack?.target);
  if (!parts) return null;
  return (
    <FullOdds odds={odds} parts={parts}>
      {target && <ShipLine update={update} ship={target} />}
    </FullOdds>
  );
}

/** The ships of a patrol, with the upgrades that tell like pilots apart. */
export function PatrolShips({ update: { view, aids }, ships }: { update: TrenchUpdate; ships: ShipId[] }) {
  return (
    <div className="shot">
      {view.ships
        .filter(({ id }) => ships.includes(id))
        .map(({ id, name, chassis, upgrades }) => (
          <p key={id} className="row">
            <Portrait chassis={chassis} />
            <small>{[name, ...upgrades.map((card) => aids.cards[card]?.name)].join(' · ')}</small>
          </p>
        ))}
    </div>
  );
}
