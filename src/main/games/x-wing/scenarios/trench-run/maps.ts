import type { TrenchMap } from '@shared/x-wing/table';

/** MAP-1 to MAP-6. The scenario's own pictures are lost, so these figures are this project's. */
export const DEFAULT_MAP: TrenchMap = {
  name: 'Meridian trench',
  width: 1800,
  height: 900,
  rebelLine: 150,
  imperialLine: 1650,
  trench: {
    startX: 400,
    zones: 6,
    zoneLength: 200,
    minY: 375,
    maxY: 525,
    laneY: { left: 500, middle: 450, right: 400 },
    rowOffset: { imperials: 50, rebels: 150 },
  },
  port: { x: 1590, y: 450 },
  turrets: [500, 1000, 1500].flatMap((x) => [650, 250].map((y) => ({ x, y }))),
};
