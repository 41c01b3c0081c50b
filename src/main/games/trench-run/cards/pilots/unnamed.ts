import type { Pilot } from '../card';

const plain = { type: 'pilot', unique: false, text: '' } as const;

export const redSquadronPilot: Pilot = {
  ...plain,
  id: 'redsquadronpilot',
  name: 'Red Squadron Pilot',
  callSign: 'Red',
  chassis: 'xwing',
  printedSkill: 4,
  points: 23,
};

export const goldSquadronPilot: Pilot = {
  ...plain,
  id: 'goldsquadronpilot',
  name: 'Gold Squadron Pilot',
  callSign: 'Gold',
  chassis: 'ywing',
  printedSkill: 2,
  points: 18,
};

export const blackSquadronPilot: Pilot = {
  ...plain,
  id: 'blacksquadronpilot',
  name: 'Black Squadron Pilot',
  callSign: 'Black',
  chassis: 'tiefighter',
  printedSkill: 4,
  points: 14,
};

export const academyPilot: Pilot = {
  ...plain,
  id: 'academypilot',
  name: 'Academy Pilot',
  callSign: 'Academy',
  chassis: 'tiefighter',
  printedSkill: 1,
  points: 12,
};

export const turbolaser: Pilot = {
  ...plain,
  id: 'turbolaser',
  name: 'Turbolaser turret',
  callSign: 'Turret',
  chassis: 'turbolaser',
  printedSkill: 0,
  points: 0,
  text: 'Fires one die in any direction, after every ship. It cannot be attacked.',
};
