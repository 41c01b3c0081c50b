// The dials left to a wingman's ship: first it stays in the game, then out of people's way, and then it obeys.
import type { Pose } from '@shared/geometry/plane';
import type { Ship } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import type { Outcome } from '../../aids/forecast';
import { dialEntries } from '../../rules/dials';
import type { DialEntry } from '../../rules/hooks';
import { stressAfter } from '../../rules/maneuvers';
import { templateFor } from '../../rules/movement/templates';
import { mindsStress } from '../../rules/stats';
import { wouldMissPort } from '../../scenarios/trench-run/moves/lane-prompt';
import { trapRisk } from '../asteroids';
import { trafficFor } from '../blocks';
import { bombDamageOn } from '../bombs';
import { edgeRisk } from '../lookahead';
import { nearMissesOf } from './near-misses';
import { cheapest, preferring } from './shortlist';
import { SLACK, taskOf, type Task } from './tasks';
import { aimOf, trafficOn } from './traffic';

/** From this risk up, a ship cannot help leaving the table. */
const DOOMED = 0.7;
/** The risk of a near miss that is put up with: about that from one of an enemy's dials. */
const UNLIKELY = 0.22;
/** How many millimetres out of its way a ship goes to avoid each of these. */
const DETOUR = { loss: 10_000, damage: 250, bump: 120, stress: 40 };

interface Trial {
  entry: DialEntry;
  outcome: Outcome | undefined;
  clashes: number;
  crashes: number;
}

const stressOn = (ship: Ship, { difficulty }: DialEntry) => stressAfter(ship.tokens.stress, difficulty);

/** A bump that is forecast may not happen, so both ends count. */
function riskOfLoss(view: View, ship: Ship, { entry, outcome }: Trial): number {
  if (outcome?.type !== 'surface' || !entry.maneuver) return Number(outcome?.type === 'wall');
  const ends = [outcome.pose, aimOf(view, ship, entry.dial) ?? outcome.pose];
  return Math.max(...ends.map((pose) => edgeRisk(view, ship, { pose, stress: stressOn(ship, entry) })));
}

/** The way from each manoeuvre's end, lengthened for what it risks. */
function costing(view: View, ship: Ship, task: Task): (trial: Trial) => number {
  const { riskOfBlock } = trafficFor(view, ship);
  return (trial) => {
    const { entry, outcome } = trial;
    const { maneuver } = entry;
    if (outcome?.type !== 'surface' || !maneuver) return Infinity;
    const spot = { pose: outcome.pose, stress: stressOn(ship, entry) };
    const riskAt = (pose: Pose) => edgeRisk(view, ship, { ...spot, pose });
    const rocks = (outcome.passage.asteroids?.length ?? 0) + trapRisk(view, ship, spot);
    const bombs = bombDamageOn(view, ship, maneuver, spot.pose, templateFor(maneuver).length);
    return (
      task.wayFrom(spot) +
      DETOUR.loss * (riskOfLoss(view, ship, trial) + riskOfBlock(maneuver, riskAt)) +
      DETOUR.damage * (rocks + bombs) +
      (outcome.bumped ? DETOUR.bump : 0) +
      (mindsStress(ship) ? DETOUR.stress * spot.stress : 0)
    );
  };
}

function serving(view: View, ship: Ship, task: Task, trials: Trial[]): Trial[] {
  const isWanted = ({ outcome }: Trial) =>
    outcome?.type === 'slot'
      ? task.wantsZone(outcome.slot.zone) && !(task.isRun && wouldMissPort(view, ship, outcome.slot))
      : outcome?.type === 'enter' && task.wantsZone(outcome.zone);
  if (trials.some(isWanted)) return trials.filter(isWanted);
  if (ship.slot) return preferring(trials, ({ entry }) => entry.dial === 'exit');
  return cheapest(trials, costing(view, ship, task), SLACK);
}

/** The legal dials that keep clear of people's and serve the squad's order, given those already set. Never empty. */
export function dialsOpenTo(view: View, ship: Ship): DialEntry[] {
  const legal = dialEntries(view, ship).filter(({ barred }) => !barred);
  if (!view.wing || ship.side !== view.side || view.wing.people.includes(ship.seat)) return legal;

  const trials = legal.map((entry): Trial => {
    const { outcomes, clashes, crashes } = trafficOn({ ...view, dials: { ...view.dials, [ship.id]: entry.dial } });
    return { entry, outcome: outcomes.get(ship.id), clashes, crashes };
  });
  const survivable = preferring(trials, (trial) => riskOfLoss(view, ship, trial) < DOOMED);
  const courteous = cheapest(survivable, ({ clashes }) => clashes);
  const riskOf = nearMissesOf(view, ship);
  const clear = cheapest(
    cheapest(courteous, ({ crashes }) => crashes),
    ({ entry }) => (entry.maneuver ? riskOf(entry.maneuver) : 0),
    UNLIKELY,
  );
  const task = taskOf(view, ship);
  return (task ? serving(view, ship, task, clear) : clear).map(({ entry }) => entry);
}
