// The table itself, with the handles of its edges, its lines and its trench.
import { clamp, type Point, type Rect } from '@shared/geometry/plane';
import { SIDES, type Side } from '@shared/play';
import { count } from '@shared/words';
import { EDGES, type Edge } from '@shared/x-wing/mission';
import type { Trench } from '@shared/x-wing/table';
import { Picture } from '../../../../ui/Picture';
import { SIDE_NAMES } from '../../../../ui/wording';
import { PORT_ART } from '../../scene/ground/trench-art';
import { moveEdge, moveTrench, moveTrenchWall, trenchRect } from '../edits/layout';
import { LINE_OF, inMillimetres } from '../words';
import { problemsOf, useWork } from '../work';
import { Grip } from './Grip';
import { Plates, Zones } from './Ground';
import { useSurface } from './surface';
import { boxOf, squareAt, wholeOf } from './view';

const isUpright = (edge: Edge) => edge === 'left' || edge === 'right';
const along = (edge: Edge, { x, y }: Point) => (isUpright(edge) ? x : y);
const middleOf = ({ minX, maxX, minY, maxY }: Rect): Point => ({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 });

/** One side of a rectangle, with no thickness. */
const sideOf = (rect: Rect, edge: Edge): Rect => ({
  ...rect,
  ...{
    left: { maxX: rect.minX },
    right: { minX: rect.maxX },
    top: { minY: rect.maxY },
    bottom: { maxY: rect.minY },
  }[edge],
});

function TableEdge({ edge }: { edge: Edge }) {
  const work = useWork();
  const { map, objectives } = work.draft;
  const side = sideOf(wholeOf(map), edge);
  const leaving = objectives.find(({ type, edge: exit = 'right' }) => type === 'leave' && exit === edge);
  const isFaulty = problemsOf(work, { kind: 'table' }).length > 0;
  return (
    <Grip
      thing={{ kind: 'table' }}
      label={`The table's ${edge} edge. The table is ${map.width} by ${inMillimetres(map.height)}`}
      at={middleOf(side)}
      move={(draft, to) => moveEdge(draft, edge, along(edge, to))}
      edge={edge}
      isPart={edge !== 'top'}
      className={`bar edge ${edge} ${leaving ? `exit ${leaving.side}` : ''} ${isFaulty ? 'faulty' : ''}`}
      style={boxOf(useSurface().view, side)}
    >
      <span className="caption">
        {leaving && `${SIDE_NAMES[leaving.side]} exit · `}
        {inMillimetres(isUpright(edge) ? map.height : map.width)}
      </span>
    </Grip>
  );
}

function Line({ side }: { side: Side }) {
  const { map } = useWork().draft;
  const { view } = useSurface();
  const kind = LINE_OF[side];
  const x = map[kind];
  const behind = { ...wholeOf(map), [side === 'rebels' ? 'maxX' : 'minX']: x };
  return (
    <>
      <i className={`behind ${side}`} style={boxOf(view, behind)} />
      <Grip
        thing={{ kind }}
        label={`${SIDE_NAMES[side]} line, at ${inMillimetres(x)}`}
        at={{ x, y: map.height / 2 }}
        move={(draft, to) => (draft.map[kind] = clamp(to.x, 0, draft.map.width))}
        className={`bar side-line ${side}`}
        style={boxOf(view, { ...wholeOf(map), minX: x, maxX: x })}
      >
        <span className="caption">{SIDE_NAMES[side]} line</span>
      </Grip>
    </>
  );
}

const WALL_NAMES: Record<Edge, string> = { left: 'start', right: 'end', top: 'upper wall', bottom: 'lower wall' };

function TrenchGrips({ trench, port }: { trench: Trench; port?: Point }) {
  const { view } = useSurface();
  const rect = trenchRect(trench);
  const at = { x: rect.minX, y: middleOf(rect).y };
  return (
    <>
      <Grip
        thing={{ kind: 'trench' }}
        label={`The trench, ${count(trench.zones, 'zone')} from x ${at.x}, y ${at.y}`}
        at={at}
        move={({ map }, { x, y }) => moveTrench(map, x, y)}
        className="trench"
        style={boxOf(view, rect)}
      >
        <Zones zones={trench.zones} />
      </Grip>
      {port && (
        <span className="exhaust" style={boxOf(view, squareAt(port, PORT_ART.width))}>
          <Picture art={PORT_ART} width={160} />
        </span>
      )}
      {EDGES.map((wall) => {
        const side = sideOf(rect, wall);
        return (
          <Grip
            key={wall}
            thing={{ kind: 'trench' }}
            label={`The trench's ${WALL_NAMES[wall]}, at ${inMillimetres(along(wall, middleOf(side)))}`}
            at={middleOf(side)}
            move={({ map }, to) => moveTrenchWall(map, wall, along(wall, to))}
            isPart
            className={`bar wall ${wall}`}
            style={boxOf(view, side)}
          />
        );
      })}
    </>
  );
}

export function Layout() {
  const { map } = useWork().draft;
  const { view } = useSurface();
  return (
    <>
      <div className="mat" style={boxOf(view, wholeOf(map))}>
        {map.trench && <Plates width={map.width} height={map.height} />}
      </div>
      {EDGES.map((edge) => (
        <TableEdge key={edge} edge={edge} />
      ))}
      {SIDES.map((side) => (
        <Line key={side} side={side} />
      ))}
      {map.trench && <TrenchGrips trench={map.trench} port={map.port} />}
    </>
  );
}
