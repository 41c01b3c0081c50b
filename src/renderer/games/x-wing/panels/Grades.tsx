// A challenge's three grades: what each asks, how the try stands, and what it earned.
import { rankOf } from '@shared/challenges';
import { capitalised } from '@shared/words';
import { gradeEarned, type GradeAid } from '@shared/x-wing/grades';
import type { TrenchUpdate } from '../state';
import './Grades.css';

const STANDINGS = { open: 'Not earned', holding: 'On course', met: 'Earned', failed: 'Missed' };
const SIGNS = { open: '', holding: '', met: '✓', failed: '×' };

export function Grades({ grades }: { grades: GradeAid[] }) {
  if (grades.length === 0) return null;
  return (
    <ul className="challenge-grades" aria-label="Grades">
      {grades.map(({ grade, text, standing, note }) => (
        <li key={grade} className={grade} data-standing={standing}>
          <i role="img" aria-label={STANDINGS[standing]} title={STANDINGS[standing]}>
            {SIGNS[standing]}
          </i>
          <b>{capitalised(grade)}</b>{' '}
          <span>
            <span>{text}</span> {note && <small>({note})</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Under the verdict. */
export function Award({ update: { aids, save, result } }: { update: TrenchUpdate }) {
  if (aids.grades.length === 0) return null;
  const grade = gradeEarned(aids.grades);
  const next = aids.grades[rankOf(grade) + 1];
  const { best, whyNotKept } = save?.attempt ?? {};
  const kept = best && `Best: ${best.grade}, round ${best.rounds}.`;
  const conceded = result?.ending === 'conceded' && 'A concession earns no grade.';
  return (
    <section className={`award ${grade ?? 'none'}`} aria-label="Grade">
      <i aria-hidden>{grade && '★'}</i>
      <div>
        <h2>{grade ? capitalised(grade) : 'No grade'}</h2>
        <p>
          {next
            ? `For ${next.grade}: ${next.text.toLowerCase()}.`
            : `The top grade: ${aids.grades.at(-1)?.text.toLowerCase()}.`}
          {grade && next?.note && ` This time: ${next.note}.`}
        </p>
        <p className="muted">{[conceded || whyNotKept, kept].filter(Boolean).join(' ')}</p>
      </div>
    </section>
  );
}
