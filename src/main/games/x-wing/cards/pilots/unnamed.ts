import type { Pilot } from '../card';

const plain = { type: 'pilot', unique: false, text: '' } as const;

function squadronPilot(callSign: string, figures: Pick<Pilot, 'chassis' | 'printedSkill' | 'points' | 'elite'>): Pilot {
  const id = `${callSign.toLowerCase()}squadronpilot`;
  return { ...plain, id, name: `${callSign} Squadron Pilot`, callSign, ...figures };
}

export const red = squadronPilot('Red', { chassis: 'xwing', printedSkill: 4, points: 23 });
export const gray = squadronPilot('Gray', { chassis: 'ywing', printedSkill: 4, points: 20 });
export const gold = squadronPilot('Gold', { chassis: 'ywing', printedSkill: 2, points: 18 });
export const green = squadronPilot('Green', { chassis: 'awing', printedSkill: 3, points: 19, elite: true });
export const black = squadronPilot('Black', { chassis: 'tiefighter', printedSkill: 4, points: 14, elite: true });
export const obsidian = squadronPilot('Obsidian', { chassis: 'tiefighter', printedSkill: 3, points: 13 });
export const storm = squadronPilot('Storm', { chassis: 'tieadvanced', printedSkill: 4, points: 23 });
export const tempest = squadronPilot('Tempest', { chassis: 'tieadvanced', printedSkill: 2, points: 21 });
export const saber = squadronPilot('Saber', { chassis: 'tieinterceptor', printedSkill: 4, points: 21, elite: true });
export const avenger = squadronPilot('Avenger', { chassis: 'tieinterceptor', printedSkill: 3, points: 20 });
export const alpha = squadronPilot('Alpha', { chassis: 'tieinterceptor', printedSkill: 1, points: 18 });

export const rookiePilot: Pilot = {
  ...plain,
  id: 'rookiepilot',
  name: 'Rookie Pilot',
  callSign: 'Rookie',
  chassis: 'xwing',
  printedSkill: 2,
  points: 21,
};

export const prototypePilot: Pilot = {
  ...plain,
  id: 'prototypepilot',
  name: 'Prototype Pilot',
  callSign: 'Prototype',
  chassis: 'awing',
  printedSkill: 1,
  points: 17,
};

export const outerRimSmuggler: Pilot = {
  ...plain,
  id: 'outerrimsmuggler',
  name: 'Outer Rim Smuggler',
  callSign: 'Smuggler',
  chassis: 'yt1300',
  printedSkill: 1,
  points: 27,
  own: { attack: 2, agility: 1, hull: 6, shields: 4, slots: ['Crew', 'Crew'] },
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

export const bountyHunter: Pilot = {
  ...plain,
  id: 'bountyhunter',
  name: 'Bounty Hunter',
  callSign: 'Hunter',
  chassis: 'firespray31',
  printedSkill: 3,
  points: 33,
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
