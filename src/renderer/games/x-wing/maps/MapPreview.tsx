import { BASE_SIZE, type TrenchMap } from '@shared/x-wing/table';
import { zoneStart } from '@shared/x-wing/trench';
import { count } from '@shared/words';
import { useMemo } from 'react';
import { Painting } from '../../../ui/Painting';
import { mapArt } from './map-art';

const MILLIMETRES_AN_INCH = 25.4;

const figure = (value: number) => String(Math.round(value * 10) / 10);
const inches = (length: number) => figure(length / MILLIMETRES_AN_INCH);

/** The measured lines over the map's art, with y upward as on the table. */
function Drawing({ map }: { map: TrenchMap }) {
  const { width, height, rebelLine, imperialLine, trench, turrets } = map;
  const down = (y: number) => height - y;
  const lettering = Math.max(width / 60, height / 28);
  const turret = BASE_SIZE.small;
  return (
    <svg className="map-drawing" viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The map, to scale">
      <rect className="rebels behind" width={rebelLine} height={height} />
      <rect className="imperials behind" x={imperialLine} width={width - imperialLine} height={height} />
      {Array.from({ length: trench.zones }, (_, passed) => {
        const x = zoneStart(trench, passed + 1);
        return (
          <g key={passed} className="zone">
            <rect x={x} y={down(trench.maxY)} width={trench.zoneLength} height={trench.maxY - trench.minY} />
            <text x={x + trench.zoneLength / 2} y={down(trench.laneY.middle)} fontSize={lettering}>
              {passed + 1}
            </text>
          </g>
        );
      })}
      {turrets.map(({ x, y }, place) => (
        <rect key={place} className="turret" x={x - turret / 2} y={down(y) - turret / 2} width={turret} height={turret}>
          <title>{`Turret at x ${figure(x)}, y ${figure(y)} mm`}</title>
        </rect>
      ))}
    </svg>
  );
}

export function MapPreview({ map }: { map: TrenchMap }) {
  const { width, height, trench, port, turrets } = map;
  const art = useMemo(() => mapArt(map), [map]);
  const { startX, zones, zoneLength, minY, maxY } = trench;
  const measurements: [term: string, key: string, text: string][] = [
    ['Table', 'mat', `${figure(width)} × ${figure(height)} mm (${inches(width)} × ${inches(height)} in)`],
    [
      'Trench',
      'zone',
      `${count(zones, 'zone')} of ${figure(zoneLength)} mm from x ${figure(startX)}, y ${figure(minY)} to ${figure(maxY)}`,
    ],
    ['Rebel line', 'rebels behind', `x ${figure(map.rebelLine)} mm`],
    ['Port', 'exhaust', `x ${figure(port.x)}, y ${figure(port.y)} mm`],
    ['Imperial line', 'imperials behind', `x ${figure(map.imperialLine)} mm`],
    ['Turrets', 'turret', `${turrets.length} on the surface, and one in each zone`],
  ];
  return (
    <div className="map-preview scroll">
      <div className="map-picture">
        <Painting art={art} className="map-ground" />
        <Drawing map={map} />
      </div>
      <dl>
        {measurements.map(([term, key, text]) => (
          <div key={term}>
            <dt>
              <i className={key} /> {term}
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
