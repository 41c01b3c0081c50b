// What each side must do, and how it is getting on.
import { sum } from '@engine/statistics';
import { otherSide, sideName, type Side } from '@shared/play';
import { count } from '@shared/words';
import type { Aids, ObjectiveAid } from '@shared/x-wing/aids';
import { torpedoesLeft } from '@shared/x-wing/condition';
import { objectivesOf, type Objective } from '@shared/x-wing/mission';
import { objectiveInWords } from '@shared/x-wing/objective-words';
import type { View } from '@shared/x-wing/view';
import { scoreOf, shipsIn, standingOf } from '../rules/objectives';
import { gradeAids } from './grades';

const inWords = ({ ships, mission }: View, objective: Objective) => objectiveInWords(objective, ships, mission.rounds);

function progressOf(view: View, objective: Objective): Pick<ObjectiveAid, 'progress' | 'note'> {
  if (objective.type === 'port')
    return { progress: null, note: `${count(sum(view.ships.map(torpedoesLeft)), 'torpedo', 'torpedoes')} left` };
  const all = objective.ships.length;
  const needed = 'count' in objective ? objective.count : all;
  if (objective.type === 'destroy' || objective.type === 'leave') {
    const [area, word] =
      objective.type === 'destroy' ? (['destroyed', 'destroyed'] as const) : (['escaped', 'away'] as const);
    const done = Math.min(needed, shipsIn(view, objective, area));
    return { progress: { done, needed }, note: `${done} of ${needed} ${word}` };
  }
  const done = all - shipsIn(view, objective, 'destroyed');
  return { progress: { done, needed }, note: `${done} of ${all} alive` };
}

function objectiveAid(view: View, objective: Objective): ObjectiveAid {
  const isPortHit = objective.type === 'port' && view.ending === 'portDestroyed';
  return {
    side: objective.side,
    text: inWords(view, objective),
    standing: isPortHit ? 'met' : standingOf(view, objective),
    ...progressOf(view, objective),
  };
}

/** SC-3: a side with no objective has only to stop the other. */
function aimOf(view: View, side: Side): string {
  const { rounds } = view.mission;
  const own = objectivesOf(view, side).map((objective) => inWords(view, objective));
  if (own.length > 0) return own.join('. ');
  return `Stop the ${sideName(otherSide(side), view.seats)}${rounds === null ? '' : ` until round ${rounds} ends`}`;
}

export const missionAids = (view: View): Pick<Aids, 'objectives' | 'aims' | 'score' | 'grades'> => ({
  objectives: view.mission.objectives.map((objective) => objectiveAid(view, objective)),
  aims: { rebels: aimOf(view, 'rebels'), imperials: aimOf(view, 'imperials') },
  score: view.mission.scoring ? { rebels: scoreOf(view, 'rebels'), imperials: scoreOf(view, 'imperials') } : null,
  grades: gradeAids(view),
});
