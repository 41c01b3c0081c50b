import type { Side } from '@shared/play';
import { LAST_ROUND } from '@shared/trench-run/table';
import type { PublicTable } from '@shared/window';
import { capitalised } from '@shared/words';
import { useState } from 'react';
import { verdict } from '../../../shell/ending/Victory';
import { holderName, namesOn } from '../../../shell/holders';
import { TableArea } from '../../../table/TableArea';
import { Camera } from '../../../table/camera';
import type { Status, TvUi } from '../../../tv/tv-ui';
import { trenchScene } from '../scene/scene';
import { findShip, type TrenchUpdate } from '../state';
import { BigDice } from './BigDice';
import './tv.css';

function Table({ update }: { update: TrenchUpdate }) {
  const [camera] = useState(() => new Camera(update.view.map));
  return (
    <TableArea camera={camera} sceneFor={trenchScene} cursor="grab">
      {null}
    </TableArea>
  );
}

function status({ view, holders }: TrenchUpdate, awaited: PublicTable['awaited'] | null): Status {
  const seat = view.seats.find(({ id }) => id === awaited?.seat);
  const waiting = awaited?.side ?? seat?.side;
  const whole = (side: Side, doing: string): Status => ({
    headline: `${capitalised(side)} are ${doing}`,
    who: namesOn(side, view.seats, holders) || 'The computer',
    side,
  });
  if (view.phase === 'planning') return waiting ? whole(waiting, 'planning') : { headline: 'Dials are being set' };
  if (view.phase === 'deployment') return waiting ? whole(waiting, 'deploying') : { headline: 'Ships are arriving' };
  if (view.phase === 'end' || view.phase === 'over') return { headline: 'End of the round' };

  const ship = findShip(view, view.active);
  const doing = view.phase === 'activation' ? 'moving' : 'firing';
  const isPerson = seat && holders[seat.id]?.type === 'person';
  return {
    headline: ship ? `${ship.name} is ${doing}` : `Ships are ${doing}`,
    who: isPerson
      ? `${holderName(holders[seat.id])} to decide`
      : ship?.seat
        ? holderName(holders[ship.seat])
        : undefined,
    side: isPerson ? seat.side : ship?.side,
  };
}

export const trenchRunTv: TvUi = {
  Table,
  Panel: BigDice,
  round: ({ view }: TrenchUpdate) => `Round ${view.round} of ${LAST_ROUND}`,
  status,
  verdict: (_update, result) => verdict(result),
};
