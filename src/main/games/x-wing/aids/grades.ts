// How a challenge stands against its three grades.
import { GRADES } from '@shared/challenges';
import { gradeInWords, type GradeAid } from '@shared/x-wing/grades';
import type { Feat, Standing } from '@shared/x-wing/mission';
import type { View } from '@shared/x-wing/view';
import { featSoFar } from '../rules/tally';

function noteOn({ byRound, kills, losses, damage }: Feat, done: Required<Feat>): string {
  const notes = [
    byRound !== undefined && `round ${Math.max(1, done.byRound)}`,
    kills && `${done.kills} destroyed`,
    losses !== undefined && `${done.losses} lost`,
    damage !== undefined && `${done.damage} damage`,
  ];
  return notes.filter(Boolean).join(', ');
}

function standingOf(view: View, feat: Feat, done: Required<Feat>): Standing {
  const { byRound = Infinity, kills = 0, losses = Infinity, damage = Infinity } = feat;
  // Damage is not among these, since it can be repaired.
  if (done.byRound > byRound || done.losses > losses) return 'failed';
  const holds = done.kills >= kills && done.damage <= damage;
  if (!view.winner) return holds ? 'holding' : 'open';
  return holds && view.winner === view.mission.challenge?.side && view.ending !== 'conceded' ? 'met' : 'failed';
}

/** Empty unless it is a challenge. */
export function gradeAids(view: View): GradeAid[] {
  const { challenge } = view.mission;
  if (!challenge) return [];
  const done = featSoFar(view, challenge.side);
  return GRADES.map((grade) => {
    const feat = grade === 'bronze' ? {} : challenge[grade];
    const [text, note] = [gradeInWords(challenge, grade), noteOn(feat, done)];
    return { grade, text, standing: standingOf(view, feat, done), note };
  });
}
