// What every card of a scenario has.
import { capitalised } from '@shared/words';
import { GRADES, gradeInWords, type Best } from '@shared/x-wing/grades';
import type { Challenge } from '@shared/x-wing/mission';
import type { ScenarioListing } from '@shared/x-wing/scenario';
import { slotPose } from '@shared/x-wing/trench';
import { useMemo } from 'react';
import { Painting } from '../../../ui/Painting';
import { tablePicture } from '../table-picture';
import { shipsIn } from './facts';

const SHAPES = { strip: { width: 480, height: 150 }, whole: { width: 400, height: 225 } };

/** The table as the scenario opens. A strip is close in on the ships. */
export function Opening({ listing, shape }: { listing: ScenarioListing; shape: keyof typeof SHAPES }) {
  // The list is read afresh after every change, which must not paint every table again.
  const drawn = JSON.stringify(listing);
  const art = useMemo(() => {
    const read = JSON.parse(drawn) as ScenarioListing;
    const { map, asteroids } = read.scenario;
    const ships = shipsIn(read).flatMap(({ slot, pose, ...ship }) => {
      const at = pose ?? (slot && map.trench && slotPose(map, ship.side, slot));
      return at ? [{ ...ship, pose: at }] : [];
    });
    return tablePicture({ map, asteroids, ships }, SHAPES[shape], shape === 'strip' ? 3 : 1);
  }, [drawn, shape]);
  return <Painting art={art} className="poster" />;
}

export function Grades({ challenge, best }: { challenge: Challenge; best: Best | undefined }) {
  const reached = best ? GRADES.indexOf(best.grade) : -1;
  return (
    <ul className="challenge-grades" aria-label="Grades">
      {GRADES.map((grade, place) => (
        <li key={grade} className={grade} data-earned={place <= reached}>
          <i role="img" aria-label={place <= reached ? 'Earned' : 'Not earned'}>
            {place <= reached && '✓'}
          </i>
          <b>{capitalised(grade)}</b> <span>{gradeInWords(challenge, grade)}</span>
        </li>
      ))}
    </ul>
  );
}

export const ProblemList = ({ listing: { problems }, most = Infinity }: { listing: ScenarioListing; most?: number }) =>
  problems.length > 0 && (
    <p className="warning selectable">
      {problems
        .slice(0, most)
        .map(({ reason }) => reason)
        .join(' ')}
      {problems.length > most && ` And ${problems.length - most} more to put right.`}
    </p>
  );
