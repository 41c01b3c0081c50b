import type { Pilot } from '../card';

export const maarekStele: Pilot = {
  type: 'pilot',
  id: 'maarekstele',
  name: 'Maarek Stele',
  callSign: 'Maarek',
  chassis: 'tieadvanced',
  unique: true,
  printedSkill: 7,
  points: 27,
  elite: true,
  text: 'For each face-up card that his attack deals to its target, he draws three and picks one.',
  tells: 'picked one of three damage cards',
  drawsCrits: 3,
};
