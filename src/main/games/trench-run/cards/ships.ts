// Figures from the xwing-data set by Guido Kessels.
import type { Bearing, Difficulty } from '@shared/trench-run/table';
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
    base: 'small',
    attack: 3,
    agility: 2,
    hull: 3,
    shields: 2,
    actions: ['focus', 'lock'],
    dial: dial({ straight: '1G 2G 3W 4W', bank: '1G 2W 3W', turn: '2W 3W', kTurn: '4R' }),
  },
  ywing: {
    name: 'Y-wing',
    base: 'small',
    attack: 2,
    agility: 1,
    hull: 5,
    shields: 3,
    actions: ['focus', 'lock'],
    dial: dial({ straight: '1G 2G 3W 4R', bank: '1W 2W 3W', turn: '2W 3R', kTurn: '4R' }),
  },
  yt1300: {
    name: 'YT-1300',
    base: 'large',
    attack: 3,
    agility: 1,
    hull: 8,
    shields: 5,
    actions: ['focus', 'lock'],
    allRound: true,
    dial: dial({ straight: '1G 2G 3W 4W', bank: '1G 2W 3W', turn: '1W 2W', kTurn: '3R 4R' }),
  },
  tiefighter: {
    name: 'TIE Fighter',
    base: 'small',
    attack: 2,
    agility: 3,
    hull: 3,
    shields: 0,
    actions: ['focus', 'evade', 'barrel-roll'],
    dial: dial({ straight: '2G 3G 4W 5W', bank: '2G 3W', turn: '1W 2W 3W', kTurn: '3R 4R' }),
  },
  tieadvanced: {
    name: 'TIE Advanced',
    base: 'small',
    attack: 2,
    agility: 3,
    hull: 3,
    shields: 2,
    actions: ['focus', 'evade', 'lock', 'barrel-roll'],
    dial: dial({ straight: '2G 3G 4W 5W', bank: '1G 2W 3W', turn: '2W 3W', kTurn: '4R' }),
  },
  // TR-14 to TR-16. Nothing can damage a turret, so its hull is never tested.
  turbolaser: {
    name: 'Turbolaser',
    base: 'small',
    attack: 1,
    agility: 0,
    hull: 1,
    shields: 0,
    actions: [],
    allRound: true,
    dial: [],
  },
};
