import type { Pilot } from '../card';

export const arvelCrynyd: Pilot = {
  type: 'pilot',
  id: 'arvelcrynyd',
  name: 'Arvel Crynyd',
  callSign: 'Arvel',
  chassis: 'awing',
  unique: true,
  printedSkill: 6,
  points: 23,
  text: 'He may attack a ship that he is touching, if it is in his firing arc.',
  tells: 'fired on a ship that he is touching',
  attacksWhenTouching: true,
};
