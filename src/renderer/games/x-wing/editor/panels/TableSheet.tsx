// The figures of the table, its lines and its trench, under those of a selected turret or asteroid.
import { SIDES } from '@shared/play';
import { SHAPES } from '@shared/x-wing/asteroids';
import { MAX, type Trench } from '@shared/x-wing/table';
import { Picture } from '../../../../ui/Picture';
import { SIDE_NAMES } from '../../../../ui/wording';
import { asteroidArt } from '../../scene/pieces/asteroid-art';
import type { Thing } from '../draft';
import { REACH, addTrench, moveEdge, shapeTrench } from '../edits/layout';
import { movePiece, placeOf } from '../edits/pieces';
import { LINE_OF } from '../words';
import { useWork } from '../work';
import { Card, Figure } from './fields';

export function PlaceFields({ thing }: { thing: Thing }) {
  const { draft } = useWork();
  const place = placeOf(draft, thing);
  if (!place) return null;
  const along = (axis: 'x' | 'y', max: number) => (
    <Figure
      label={`${axis}, mm`}
      value={place[axis]}
      {...{ min: 0, max, isExact: true }}
      write={(next, value) => movePiece(next, thing, { ...place, [axis]: value })}
    />
  );
  return (
    <>
      {along('x', draft.map.width)}
      {along('y', draft.map.height)}
      {'heading' in place && (
        <Figure
          label="Heading, °"
          value={place.heading}
          {...{ min: -360, max: 360, isExact: true }}
          write={(next, heading) => Object.assign(placeOf(next, thing) ?? {}, { heading })}
        />
      )}
    </>
  );
}

function Shapes({ id }: { id: number }) {
  const { draft, edit } = useWork();
  return (
    <div className="shapes" role="group" aria-label="Shape">
      {SHAPES.map((shape) => (
        <button
          key={shape}
          aria-pressed={shape === draft.asteroids[id]?.shape}
          onClick={() => edit(({ asteroids }) => Object.assign(asteroids[id] ?? {}, { shape }))}
        >
          <Picture art={asteroidArt(shape)} width={asteroidArt(shape).width * 0.55} label={`Shape ${shape}`} />
        </button>
      ))}
    </div>
  );
}

function TrenchCard({ trench: { startX, zones, zoneLength, minY, maxY } }: { trench: Trench }) {
  const width = maxY - minY;
  const figure = (
    label: string,
    value: number,
    reach: typeof REACH.zone,
    shape: (value: number) => Partial<Trench>,
  ) => (
    <Figure label={label} value={value} {...reach} isExact write={({ map }, next) => shapeTrench(map, shape(next))} />
  );
  return (
    <Card thing={{ kind: 'trench' }} title="Trench" name="the trench">
      <Figure
        label="Zones"
        value={zones}
        min={1}
        max={MAX.zones}
        write={({ map }, next) => shapeTrench(map, { zones: next })}
      />
      {figure('Zone length', zoneLength, REACH.zone, (next) => ({ zoneLength: next }))}
      {figure('Trench width', width, REACH.trenchWidth, (next) => ({ maxY: minY + next }))}
      {figure('Starts at x', startX, REACH.offset, (next) => ({ startX: next }))}
      {figure('Lower wall at y', minY, REACH.offset, (next) => ({ minY: next, maxY: next + width }))}
    </Card>
  );
}

const KEYS = [
  ['Arrows', 'move'],
  ['Q E', 'turn'],
  ['Shift', 'small steps'],
  ['Enter', 'its figures'],
  ['Ctrl+D', 'duplicate'],
  ['Delete', 'remove'],
];

export function TableSheet() {
  const { draft, selected, edit } = useWork();
  const { map } = draft;
  const piece = (selected?.kind === 'turret' || selected?.kind === 'asteroid') && placeOf(draft, selected) && selected;
  const name = piece && `${piece.kind === 'turret' ? 'Turret' : 'Asteroid'} ${piece.id + 1}`;
  return (
    <>
      {piece && name && (
        <Card key={name} thing={piece} title={name} name={name}>
          <PlaceFields thing={piece} />
          {piece.kind === 'asteroid' && <Shapes id={piece.id} />}
        </Card>
      )}
      <Card thing={{ kind: 'table' }} title="Table">
        <Figure
          label="Width, mm"
          span={3}
          value={map.width}
          {...REACH.table}
          isExact
          write={(next, to) => moveEdge(next, 'right', to)}
        />
        <Figure
          label="Height, mm"
          span={3}
          value={map.height}
          {...REACH.table}
          isExact
          write={(next, to) => moveEdge(next, 'top', to)}
        />
      </Card>
      <div className="editor-pair">
        {SIDES.map((side) => (
          <Card key={side} thing={{ kind: LINE_OF[side] }} title={`${SIDE_NAMES[side]} line`} className={side}>
            <Figure
              label="From the left, mm"
              span={6}
              value={map[LINE_OF[side]]}
              {...REACH.offset}
              isExact
              write={(next, x) => (next.map[LINE_OF[side]] = x)}
            />
          </Card>
        ))}
      </div>
      {map.trench ? (
        <TrenchCard trench={map.trench} />
      ) : (
        <button className="adds" onClick={() => edit(addTrench)}>
          Add a trench, and the Death Star with it
        </button>
      )}
      <p className="muted editor-how">
        Drag ships and asteroids on to the table from the row above it. Its edges and lines can be dragged too.
      </p>
      <dl className="editor-keys" aria-label="Keys for a thing on the table">
        {KEYS.map(([keys, effect]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
