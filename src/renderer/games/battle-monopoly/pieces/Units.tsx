import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { forceInWords } from '@shared/battle-monopoly/phrases';
import type { Force } from '@shared/battle-monopoly/table';
import { modelOf } from '../../../table/models';
import { Picture } from '../../../ui/Picture';
import { unitShip } from '../art/ships';

const MOST_DRAWN = 24;

interface Props {
  owner: CharacterId;
  force: Force;
  areMercs: boolean;
}

export function Units({ owner, force, areMercs }: Props) {
  return (
    <span className="units" role="img" aria-label={forceInWords(force, sideOf(owner), areMercs)}>
      {(['capitals', 'fighters'] as const).flatMap((unit) => {
        const drawn = Math.min(force[unit], MOST_DRAWN);
        const art = modelOf(unitShip(owner, unit, areMercs));
        const ships = Array.from({ length: drawn }, (_, index) => (
          <i key={`${unit}${index}`} className={unit}>
            <Picture art={art} width={56} className="unit" />
          </i>
        ));
        return force[unit] > drawn ? [...ships, <b key={unit}>+{force[unit] - drawn}</b>] : ships;
      })}
    </span>
  );
}
