// Tells the director, frame by frame, what the screen is showing.
import { clamp, type Point, type Rect } from '@shared/geometry/plane';
import { TIME_FACTOR } from '@shared/settings';
import { BASE_SIZE, type ShipId } from '@shared/x-wing/table';
import { isMotionReduced } from '../../../../client/motion';
import { useApp } from '../../../../client/store';
import { boxAround, type Box } from '../../../../table/boxes';
import type { Camera } from '../../../../table/camera';
import { askedIn, decisionOf } from '../../state';
import type { Frame } from '../frame';
import { poseOf } from '../places';
import { windowScaleOf } from '../text-scale';
import { interestOfPoint } from '../turning-point';
import { Director } from './director';
import { interestOf, overviewOf, type Interest } from './interest';
import { around } from './room';

/** The narrow side of the phone on which ships are as large as in the usual window, in pixels. */
const USUAL_PHONE = 450;
/** More markers than this would crowd a phone's table. */
const FEW_MARKERS = 4;

const scaleOf = ({ board, size }: Frame): number =>
  board.isCompact
    ? clamp(Math.round((Math.min(size.width, size.height) / USUAL_PHONE) * 10) / 10, 0.7, 1)
    : windowScaleOf(size);

/** A phone shows no minimap while it follows, so nothing is covered. */
function coveredIn({ board, camera: { viewport } }: Frame): Box {
  return board.isCompact
    ? boxAround({ x: viewport.x + viewport.width, y: viewport.y + viewport.height }, 0)
    : board.minimap;
}

function interestIn({ update, ui, event, planned, board, turningPoint }: Frame, isLost: boolean): Interest | null {
  const { view, aids, automatic, waitingFor } = update;
  const { option, placements, held } = ui;
  // While play goes on, an open card would pull the camera back between every two events.
  const inspected = useApp.getState().busy ? null : ui.inspected;
  const decision = askedIn(update);
  const taught = update.lesson?.pointers.flatMap((pointer) => (pointer.at === 'ship' ? pointer.id : [])) ?? [];
  const compact = board.isCompact ? { dial: ui.hoveredDial } : undefined;
  const own = interestOf({
    view,
    aids,
    event,
    decision,
    option,
    planned,
    placements,
    held,
    inspected,
    taught,
    compact,
  });
  const isWaitingForOthers = !event && !decisionOf(update) && !automatic && waitingFor.length > 0;
  const reviewed = turningPoint && interestOfPoint(update, turningPoint);
  return own ?? reviewed ?? (isLost || isWaitingForOthers ? overviewOf(update) : null);
}

const shipsIn = ({ update: { view } }: Frame): Rect[] =>
  view.ships.flatMap((ship) => {
    const pose = poseOf(view.map, ship);
    return pose ? [around(pose, BASE_SIZE[ship.base] / 2)] : [];
  });

/** Gives the step that aims the camera, given the frame before. That step gives the ships that matter. */
export function follower(camera: Camera): (frame: Frame, before: Frame | null) => ShipId[] {
  const director = new Director(camera);
  let [own, others]: [Interest | null, Rect[]] = [null, []];
  let [choices, aimed] = [useApp.getState().choicesMade, ''];

  return (frame, before) => {
    const { update, ui, event, turningPoint } = frame;
    const { choicesMade, skipping, settings } = useApp.getState();
    // With nothing to follow, it starts from the thick of the battle, and returns there when asked or resized.
    const aiming = `${camera.mode}|${scaleOf(frame)}`;
    const isSame = before?.update === update && before.event === event && before.turningPoint === turningPoint;
    if (!isSame || before.ui !== ui || aiming !== aimed) own = interestIn(frame, aiming !== aimed);
    if (before?.update !== update) others = shipsIn(frame);
    const asked: Point[] = isSame ? before.wanted : [];
    const hasPicked = before?.ui.planning !== ui.planning || before.ui.inspected !== ui.inspected;
    const hasArrived = turningPoint !== undefined && turningPoint !== before?.turningPoint;
    const isGliding = director.step({
      lens: {
        viewport: camera.viewport,
        covered: coveredIn(frame),
        world: { width: camera.world.width, height: camera.world.height },
        windowScale: scaleOf(frame),
        isCompact: frame.board.isCompact,
        least: camera.whole.scale,
      },
      interest: own && { ...own, wanted: [...asked.map((point) => around(point)), ...own.wanted] },
      others,
      phase: update.view.phase,
      hasActed: choicesMade !== choices || hasArrived || (isSame && (hasPicked || before.ui.option !== ui.option)),
      now: performance.now(),
      pace: skipping || isMotionReduced() ? 0 : Math.min(1, Math.sqrt(TIME_FACTOR[settings.pace])),
    });
    [choices, aimed] = [choicesMade, aiming];
    if (isGliding) frame.isMoving = true;
    return own?.ships.slice(0, frame.board.isCompact ? FEW_MARKERS : undefined) ?? [];
  };
}
