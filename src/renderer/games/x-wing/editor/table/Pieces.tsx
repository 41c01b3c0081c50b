// Turrets and asteroids, and the handle that turns a piece.
import { bearingTo, movedBy, type Point, type Pose } from '@shared/geometry/plane';
import { BASE_SIZE } from '@shared/x-wing/table';
import type { CSSProperties, ReactNode } from 'react';
import type { Art } from '../../../../table/art';
import { BARE_TOWER, PLATFORM, TOWER, towerHead } from '../../../../table/models/tower';
import { Picture } from '../../../../ui/Picture';
import { asteroidArt } from '../../scene/pieces/asteroid-art';
import { HANDLE } from '../../scene/pieces/base-art';
import { isSame, type Thing } from '../draft';
import { movePiece, turnPiece } from '../edits/pieces';
import { poseInWords } from '../words';
import { useWork } from '../work';
import { Grip } from './Grip';
import { STEP, useSurface } from './surface';
import { boxOf, squareAt, toPane } from './view';

/** Pixels for each millimetre that a piece is painted at, which is sharp at all but the closest zoom. */
const DENSITY = 2.4;
/** From a piece's front to its handle, in pixels. */
const ARM = 26;

export const turnedTo = (heading: number): CSSProperties => ({ rotate: `${-heading}deg` });

/** Art in millimetres, at its true size in the middle of a piece. */
export const Sprite = ({ art, heading = 0 }: { art: Art; heading?: number }) => (
  <span className="sprite" style={{ '--across': art.width, '--down': art.height, ...turnedTo(heading) }}>
    <Picture art={art} width={art.width * DENSITY} />
  </span>
);

/** The keys turn the piece itself, so this is only for the pointer. */
export function TurnHandle({ thing, pose, size }: { thing: Thing; pose: Pose; size: number }) {
  const { selected, drag } = useWork();
  const { view, grab } = useSurface();
  if (!isSame(selected, thing)) return null;
  const { x, y } = toPane(view, movedBy(pose, { x: size / 2 + ARM / view.scale, y: 0 }));
  const facing = (at: Point) => bearingTo({ ...pose, heading: 0 }, at);
  return (
    <span
      className="turn-handle"
      title="Drag to turn it"
      style={{ left: x, top: y, ...turnedTo(pose.heading) }}
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(press) =>
        grab(press, ({ at, snap }) => drag((draft) => turnPiece(draft, thing, () => snap(facing(at), STEP.angle))))
      }
    >
      <Picture art={HANDLE} width={24} />
    </span>
  );
}

interface ObstacleProps {
  thing: Thing & { id: number };
  name: string;
  place: Point & Partial<Pose>;
  size: number;
  children: ReactNode;
}

function Obstacle({ thing, name, place, size, children }: ObstacleProps) {
  const { heading } = place;
  return (
    <>
      <Grip
        thing={thing}
        label={`${name} ${thing.id + 1}, ${poseInWords(place)}`}
        at={place}
        move={(draft, to) => movePiece(draft, thing, to)}
        className={`piece ${thing.kind}`}
        style={boxOf(useSurface().view, squareAt(place, size))}
      >
        {children}
        <span className="caption">{`${name} ${thing.id + 1}`}</span>
      </Grip>
      {heading !== undefined && <TurnHandle thing={thing} pose={{ ...place, heading }} size={size} />}
    </>
  );
}

export function Obstacles() {
  const { map, asteroids } = useWork().draft;
  return (
    <>
      {map.turrets.map((point, id) => (
        <Obstacle key={id} thing={{ kind: 'turret', id }} name="Turret" place={point} size={BASE_SIZE.small}>
          {!map.trench && <Sprite art={PLATFORM} />}
          <Sprite art={map.trench ? TOWER : BARE_TOWER} />
          <Sprite art={towerHead(true)} heading={180} />
        </Obstacle>
      ))}
      {asteroids.map(({ shape, pose }, id) => {
        const art = asteroidArt(shape);
        return (
          <Obstacle key={id} thing={{ kind: 'asteroid', id }} name="Asteroid" place={pose} size={art.width}>
            <Sprite art={art} heading={pose.heading} />
          </Obstacle>
        );
      })}
    </>
  );
}
