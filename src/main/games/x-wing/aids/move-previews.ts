// The templates and dangers of moves that are chosen during Activation or Combat, and not on the dial.
import type { Pose } from '@shared/geometry/plane';
import type { Reason } from '@shared/play';
import type { Answers, MovePreview } from '@shared/x-wing/aids';
import type { XWingDecision, XWingOption } from '@shared/x-wing/decision';
import type { Maneuver, Ship } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { listed } from '@shared/words';
import { isInBlast, minesOnCourse, minesUnder, rollTrail } from '../rules/actions/bomb-reach';
import { dialEntries } from '../rules/dials';
import { maneuverOf } from '../rules/maneuvers';
import { plotCourse } from '../rules/movement/bumping';
import { centreLine } from '../rules/movement/templates';
import { baseOf, findPiece, nameOf, obstacles, poseOf } from '../rules/pieces';
import { bumpsCaused } from './blocking';
import { afterOverlap, forecast } from './forecast';
import { bombWarning, bombWarnings } from './hazards';
import { passageOf, passageWarnings } from './passage';

type Flown = NonNullable<Answers['moves']['revealed']>;

/** The friends that it would block. A ship that has yet to fly its dial will move on, and so blocks none. */
const inTheWay = (view: View, ship: Ship, pose: Pose): Reason[] =>
  ship.activated ? bumpsCaused(view, forecast(view), { ...ship, pose }) : [];

/** Only a bump or a strike on the dial costs the action. A Daredevil turn's bump is warned of by its own option. */
function flying(view: View, ship: Ship, maneuver: Maneuver, isOnDial: boolean): Flown {
  const course = plotCourse(baseOf(ship), maneuver, obstacles(view, ship.id));
  const passage = passageOf(view, ship, maneuver, course);
  const shown = { pose: course.pose, template: centreLine(baseOf(ship), maneuver), ...passage };
  if (passage.escapes) return { ...shown, warnings: [] };
  const warnings = [
    ...passageWarnings(course.bumped || passage.endsOnAsteroid ? afterOverlap(view, ship) : ship, passage, isOnDial),
    ...bombWarnings(view, ship, course.pose, minesOnCourse(view, ship, maneuver, course)),
    ...inTheWay(view, ship, course.pose),
  ];
  if (isOnDial && course.bumped)
    warnings.unshift({
      reason: `It bumps ${listed(course.touching.map((id) => nameOf(view, id)))} and loses its action.`,
      rule: 'XW-14',
    });
  return { ...shown, warnings };
}

export const rollWarnings = (view: View, ship: Ship, pose: Pose): Reason[] => [
  ...bombWarnings(view, ship, pose, minesUnder(view, baseOf(ship, pose), rollTrail(ship, poseOf(ship), pose))),
  ...inTheWay(view, ship, pose),
];

/** The dial is public once revealed, and the table has it from the log. */
function revealedMove(view: View, dial: string | undefined): Flown | null {
  const ship = view.isAboutToMove && view.active !== null ? findPiece(view, view.active) : undefined;
  const maneuver = ship && dialEntries(view, ship).find((entry) => entry.dial === dial && !entry.barred)?.maneuver;
  return ship && maneuver ? flying(view, ship, maneuver, true) : null;
}

function previewOf(view: View, option: XWingOption, revealed: Flown | null): MovePreview | null {
  const { dial, pose, roll, bomb } = option;
  const ship = option.ship === undefined ? undefined : findPiece(view, option.ship);
  if (!ship?.pose) return null;
  if (bomb?.card === 'seismiccharges' && revealed && isInBlast(bomb, baseOf(ship, revealed.pose)))
    return { template: [], warnings: [bombWarning(bomb.card, `${ship.name} ends its move in the blast: 1 damage.`)] };
  if (!pose) return null;
  if (roll) return { template: [], warnings: rollWarnings(view, ship, pose) };
  const maneuver = dial ? maneuverOf(dial) : option.maneuver;
  if (!maneuver) return { template: [], warnings: bombWarnings(view, ship, pose) };
  const { pose: _known, ...preview } = flying(view, ship, maneuver, dial !== undefined);
  return preview;
}

export function movePreviews(view: View, decisions: XWingDecision[], dial?: string): Answers['moves'] {
  const revealed = revealedMove(view, dial);
  const entries = decisions
    .flatMap(({ options }) => options)
    .flatMap((option) => {
      const preview = previewOf(view, option, revealed);
      return preview ? [[option.id, preview] as const] : [];
    });
  return { options: Object.fromEntries(entries), revealed };
}
