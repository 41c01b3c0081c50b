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

export const rookiePilot: Pilot = {
  ...plain,
  id: 'rookiepilot',
  name: 'Rookie Pilot',
  callSign: 'Rookie',
  chassis: 'xwing',
  printedSkill: 2,
  points: 21,
};

export const graySquadronPilot: Pilot = {
  ...plain,
  id: 'graysquadronpilot',
  name: 'Gray Squadron Pilot',
  callSign: 'Gray',
  chassis: 'ywing',
  printedSkill: 4,
  points: 20,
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

export const greenSquadronPilot: Pilot = {
  ...plain,
  id: 'greensquadronpilot',
  name: 'Green Squadron Pilot',
  callSign: 'Green',
  chassis: 'awing',
  printedSkill: 3,
  points: 19,
  elite: true,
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

export const blackSquadronPilot: Pilot = {
  ...plain,
  id: 'blacksquadronpilot',
  name: 'Black Squadron Pilot',
  callSign: 'Black',
  chassis: 'tiefighter',
  printedSkill: 4,
  points: 14,
  elite: true,
};

export const obsidianSquadronPilot: Pilot = {
  ...plain,
  id: 'obsidiansquadronpilot',
  name: 'Obsidian Squadron Pilot',
  callSign: 'Obsidian',
  chassis: 'tiefighter',
  printedSkill: 3,
  points: 13,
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

export const stormSquadronPilot: Pilot = {
  ...plain,
  id: 'stormsquadronpilot',
  name: 'Storm Squadron Pilot',
  callSign: 'Storm',
  chassis: 'tieadvanced',
  printedSkill: 4,
  points: 23,
};

export const tempestSquadronPilot: Pilot = {
  ...plain,
  id: 'tempestsquadronpilot',
  name: 'Tempest Squadron Pilot',
  callSign: 'Tempest',
  chassis: 'tieadvanced',
  printedSkill: 2,
  points: 21,
};

export const saberSquadronPilot: Pilot = {
  ...plain,
  id: 'sabersquadronpilot',
  name: 'Saber Squadron Pilot',
  callSign: 'Saber',
  chassis: 'tieinterceptor',
  printedSkill: 4,
  points: 21,
  elite: true,
};

export const avengerSquadronPilot: Pilot = {
  ...plain,
  id: 'avengersquadronpilot',
  name: 'Avenger Squadron Pilot',
  callSign: 'Avenger',
  chassis: 'tieinterceptor',
  printedSkill: 3,
  points: 20,
};

export const alphaSquadronPilot: Pilot = {
  ...plain,
  id: 'alphasquadronpilot',
  name: 'Alpha Squadron Pilot',
  callSign: 'Alpha',
  chassis: 'tieinterceptor',
  printedSkill: 1,
  points: 18,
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
