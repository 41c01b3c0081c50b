// What every card of a scenario has.
import { GRADES, rankOf, type Best } from '@shared/challenges';
import { gradeInWords } from '@shared/x-wing/grades';
import type { Challenge } from '@shared/x-wing/mission';
import type { ScenarioListing } from '@shared/x-wing/scenario';
import { slotPose } from '@shared/x-wing/trench';
import { useCallback, useMemo, useState } from 'react';
import { Painting } from '../../../ui/Painting';
import { Grades } from '../panels/Grades';
import { tablePicture } from '../table-picture';
import { shipsIn } from './facts';

const PICTURE_HEIGHT = 150;

/** The table as the scenario opens, drawn to the shape of its box so that no ship is cut off. */
export function Opening({ listing, closest }: { listing: ScenarioListing; closest?: number }) {
  const [width, setWidth] = useState(0);
  const measure = useCallback((box: HTMLElement | null) => {
    if (!box) return undefined;
    // In steps, so that it is not painted again at every pixel of a resize.
    const observer = new ResizeObserver(() =>
      setWidth(Math.round(((box.clientWidth / box.clientHeight || 0) * PICTURE_HEIGHT) / 20) * 20),
    );
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  // The list is read afresh after every change, which must not paint every table again.
  const drawn = JSON.stringify(listing);
  const art = useMemo(() => {
    const read = JSON.parse(drawn) as ScenarioListing;
    const { map, asteroids } = read.scenario;
    const ships = shipsIn(read).flatMap(({ slot, pose, ...ship }) => {
      const at = pose ?? (slot && map.trench && slotPose(map, ship.side, slot));
      return at ? [{ ...ship, pose: at }] : [];
    });
    return width > 0 ? tablePicture({ map, asteroids, ships }, { width, height: PICTURE_HEIGHT }, closest) : undefined;
  }, [drawn, width, closest]);
  return (
    <div ref={measure} className="opening-table">
      <Painting art={art} className="poster" />
    </div>
  );
}

export const KeptGrades = ({ challenge, best }: { challenge: Challenge; best: Best | undefined }) => (
  <Grades
    grades={GRADES.map((grade) => ({
      grade,
      text: gradeInWords(challenge, grade),
      standing: rankOf(grade) <= rankOf(best?.grade) ? 'met' : 'open',
      note: '',
    }))}
  />
);

export const BestBadge = ({ best }: { best: Best | undefined }) =>
  best && (
    <span className={`best ${best.grade}`}>
      Best: {best.grade}, round {best.rounds}
    </span>
  );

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
