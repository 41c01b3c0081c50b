import { USUAL_POINTS } from '@shared/x-wing/dogfight';
import { Tabs } from '../../../ui/controls';
import { PointsField } from './PointsField';
import { buildFor, usePurpose } from './purpose';

export function PurposePicker() {
  const { points } = usePurpose();
  return (
    <div className="row purpose">
      <span className="muted">For</span>
      <Tabs
        label="The game to build for"
        values={[false, true]}
        picked={points !== undefined}
        onPick={(isDogfight) => buildFor(isDogfight ? USUAL_POINTS : undefined)}
      >
        {(isDogfight) => (isDogfight ? 'Dogfight' : 'Trench Run')}
      </Tabs>
      {points !== undefined && <PointsField points={points} onChange={buildFor} />}
    </div>
  );
}
