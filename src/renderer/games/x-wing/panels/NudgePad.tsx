// Small steps for the piece that is being placed, by key or by button.
import type { Pose } from '@shared/geometry/plane';
import type { XWingDecision } from '@shared/x-wing/decision';
import { adjustAsteroid, adjustPlacement } from '../drafts';
import { useUi } from '../state';

const ARROW = 'M0 7V-7M-6 -1L0 -7L6 -1';
const CURL = 'M-7 -2A7.3 7.3 0 1 1 -6 4.5M-8 -8V-2H-2';

export const NUDGES: { key: string; label: string; by: Partial<Pose>; sign: string; transform?: string }[] = [
  { key: 'q', label: 'Turn left', by: { heading: 15 }, sign: CURL },
  { key: 'a', label: 'Move left', by: { x: -10 }, sign: ARROW, transform: 'rotate(-90)' },
  { key: 'w', label: 'Move up', by: { y: 10 }, sign: ARROW },
  { key: 's', label: 'Move down', by: { y: -10 }, sign: ARROW, transform: 'rotate(180)' },
  { key: 'd', label: 'Move right', by: { x: 10 }, sign: ARROW, transform: 'rotate(90)' },
  { key: 'e', label: 'Turn right', by: { heading: -15 }, sign: CURL, transform: 'scale(-1 1)' },
];

/** Moves the asteroid or the held ship, or else the first ship. */
export function nudge(decision: XWingDecision, { x = 0, y = 0, heading = 0 }: Partial<Pose>): void {
  const { held, placements } = useUi.getState();
  const ship = held ?? placements[0]?.ship;
  const change = (pose: Pose) => ({ x: pose.x + x, y: pose.y + y, heading: pose.heading + heading });
  if (ship) adjustPlacement(decision, ship, change);
  else adjustAsteroid(decision, change);
}

export function NudgePad({ decision }: { decision: XWingDecision }) {
  if (decision.forms.length === 0) return null;
  return (
    <div
      className="nudge-pad"
      role="group"
      aria-label={`Move the ${decision.kind === 'asteroid' ? 'asteroid' : 'ship'}`}
    >
      {NUDGES.map(({ label, by, sign, transform }) => (
        <button key={label} aria-label={label} onClick={() => nudge(decision, by)}>
          <svg className="sign" viewBox="-11 -11 22 22" aria-hidden>
            <path d={sign} transform={transform} />
          </svg>
        </button>
      ))}
    </div>
  );
}
