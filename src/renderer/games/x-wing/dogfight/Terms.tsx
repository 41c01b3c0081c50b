import { count } from '@shared/words';
import { SMALL_POINTS, USUAL_POINTS } from '@shared/x-wing/dogfight';
import { Check, Select, Tabs } from '../../../ui/controls';
import { PointsField } from '../builder/PointsField';
import type { Choices } from './choices';

const NO_LIMIT = 0;
const ROUND_LIMITS = [NO_LIMIT, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30];

/** All that is the same for both sides. */
export function Terms({ choices, onChange }: { choices: Choices; onChange: (change: Partial<Choices>) => void }) {
  const { points, rounds, halfPoints, scatter = false } = choices;
  return (
    <div className="row setup-choices dogfight-terms">
      <Tabs
        label="Size"
        values={[SMALL_POINTS, USUAL_POINTS]}
        picked={points}
        onPick={(total) => onChange({ points: total })}
      >
        {(total) => (total === SMALL_POINTS ? 'Short' : 'Standard')}
      </Tabs>
      <PointsField points={points} onChange={(total) => onChange({ points: total })} />
      <Select
        label="Round limit"
        values={ROUND_LIMITS}
        picked={rounds ?? NO_LIMIT}
        onPick={(limit) => onChange({ rounds: limit || null })}
      >
        {(limit) => (limit ? count(limit, 'round') : 'No round limit')}
      </Select>
      <Check
        title="A large ship that ends the game with half its hull and shields or less scores half its cost."
        checked={halfPoints}
        onChange={(isOn) => onChange({ halfPoints: isOn })}
      >
        Half points for large ships
      </Check>
      <Tabs label="Asteroids" values={[false, true]} picked={scatter} onPick={(isOn) => onChange({ scatter: isOn })}>
        {(isOn) => (isOn ? 'Scatter them' : 'Place the asteroids')}
      </Tabs>
    </div>
  );
}
