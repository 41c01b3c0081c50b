// Figures from the xwing-data set by Guido Kessels.
import type { Bearing, Difficulty } from '@shared/x-wing/table';
import type { Chassis, ChassisId } from './card';

const COLOURS: Record<string, Difficulty> = { G: 'green', W: 'white', R: 'red' };

/** Each row lists speeds with their colours, as in "1G 2W". */
function dial(rows: { straight: string; bank: string; turn: string; kTurn: string }): Chassis['dial'] {
  const row = (cells: string, ...bearings: Bearing[]) =>
    cells.split(' ').flatMap((cell) => {
      const difficulty = COLOURS[cell.charAt(1)];
      if (!difficulty) throw new Error(`"${cell}" is not a dial entry.`);
      return bearings.map((bearing) => ({ bearing, speed: Number(cell.charAt(0)), difficulty }));
    });
  return [
    ...row(rows.straight, 'straight'),
    ...row(rows.bank, 'bank-left', 'bank-right'),
    ...row(rows.turn, 'turn-left', 'turn-right'),
    ...row(rows.kTurn, 'k-turn'),
  ];
}

export const chassis: Record<ChassisId, Chassis> = {
  xwing: {
    name: 'X-wing',
    side: 'rebels',
    base: 'small',
    attack: 3,
    agility: 2,
    hull: 3,
    shields: 2,
    actions: ['focus', 'lock'],
    slots: ['Torpedo', 'Astromech'],
    dial: dial({ straight: '1G 2G 3W 4W', bank: '1G 2W 3W', turn: '2W 3W', kTurn: '4R' }),
  },
  ywing: {
    name: 'Y-wing',
    side: 'rebels',
    base: 'small',
    attack: 2,
    agility: 1,
    hull: 5,
    shields: 3,
    actions: ['focus', 'lock'],
    slots: ['Turret', 'Torpedo', 'Torpedo', 'Astromech'],
    dial: dial({ straight: '1G 2G 3W 4R', bank: '1W 2W 3W', turn: '2W 3R', kTurn: '4R' }),
  },
  awing: {
    name: 'A-wing',
    side: 'rebels',
    base: 'small',
    attack: 2,
    agility: 3,
    hull: 2,
    shields: 2,
    actions: ['focus', 'evade', 'lock', 'boost'],
    slots: ['Missile'],
    dial: dial({ straight: '2G 3G 4G 5G', bank: '2G 3W', turn: '1W 2G 3W', kTurn: '3R 5R' }),
  },
  yt1300: {
    name: 'YT-1300',
    side: 'rebels',
    base: 'large',
    attack: 3,
    agility: 1,
    hull: 8,
    shields: 5,
    actions: ['focus', 'lock'],
    allRound: true,
    slots: ['Missile', 'Crew', 'Crew'],
    dial: dial({ straight: '1G 2G 3W 4W', bank: '1G 2W 3W', turn: '1W 2W', kTurn: '3R 4R' }),
  },
  tiefighter: {
    name: 'TIE Fighter',
    side: 'imperials',
    base: 'small',
    attack: 2,
    agility: 3,
    hull: 3,
    shields: 0,
    actions: ['focus', 'evade', 'barrel-roll'],
    slots: [],
    dial: dial({ straight: '2G 3G 4W 5W', bank: '2G 3W', turn: '1W 2W 3W', kTurn: '3R 4R' }),
  },
  tieadvanced: {
    name: 'TIE Advanced',
    side: 'imperials',
    base: 'small',
    attack: 2,
    agility: 3,
    hull: 3,
    shields: 2,
    actions: ['focus', 'evade', 'lock', 'barrel-roll'],
    slots: ['Missile'],
    dial: dial({ straight: '2G 3G 4W 5W', bank: '1G 2W 3W', turn: '2W 3W', kTurn: '4R' }),
  },
  tieinterceptor: {
    name: 'TIE Interceptor',
    side: 'imperials',
    base: 'small',
    attack: 3,
    agility: 3,
    hull: 3,
    shields: 0,
    actions: ['focus', 'evade', 'barrel-roll', 'boost'],
    slots: [],
    dial: dial({ straight: '2G 3G 4G 5W', bank: '2G 3W', turn: '1W 2G 3W', kTurn: '3R 5R' }),
  },
  firespray31: {
    name: 'Firespray-31',
    side: 'imperials',
    base: 'large',
    attack: 3,
    agility: 2,
    hull: 6,
    shields: 4,
    actions: ['focus', 'evade', 'lock'],
    rearArc: true,
    slots: ['Cannon', 'Bomb', 'Crew', 'Missile'],
    dial: dial({ straight: '1G 2G 3W 4W', bank: '1G 2W 3W', turn: '2W 3W', kTurn: '3R 4R' }),
  },
  // TR-14 to TR-16. Nothing can damage a turret, so its hull is never tested.
  turbolaser: {
    name: 'Turbolaser',
    side: 'imperials',
    base: 'small',
    attack: 1,
    agility: 0,
    hull: 1,
    shields: 0,
    actions: [],
    allRound: true,
    slots: [],
    dial: [],
  },
};
