// XW-36: the original deck of 33.
import { totalOf } from '@shared/parts';
import { PORT, type Face, type Ship } from '@shared/x-wing/table';
import { attackOn } from '../rules/combat/dice';
import { gain, oneDamage, type Frame } from '../rules/frames';
import type { Card, CardContext, DamageCard } from './card';

const shipCard = { type: 'damage', trait: 'Ship', copies: 2 } as const;
const pilotCard = { type: 'damage', trait: 'Pilot', copies: 2 } as const;

const damageOnHit = (ship: Ship, card: string): Frame[] => [
  { type: 'rollFor', ship: ship.id, card, pool: 'red', faces: ['hit'], then: [oneDamage(ship.id)] },
];

/** An action that turns the card face down: outright, or when an attack die shows one of `faces`. */
function repair(card: string, label: string, faces?: Face[]): Card['action'] {
  return ({ ship }) => {
    const turnDown: Frame = { type: 'turnCardDown', ship: ship.id, card };
    const effect: Frame = faces
      ? { type: 'rollFor', ship: ship.id, card, pool: 'red', faces, then: [turnDown] }
      : turnDown;
    const detail = faces ? `Works on a ${faces.join(' or a ')}` : undefined;
    return [{ id: card, verb: 'repair', label, detail, effects: [effect] }];
  };
}

const regainSight = {
  // A copy dealt during an attack that rolled its dice waits for the next one.
  when: ({ table }: CardContext) => attackOn(table).target === PORT || totalOf(attackOn(table).parts.red) === 0,
  effects: ({ ship }: CardContext): Frame[] =>
    ship.faceUp
      .filter(({ card }) => card === 'blindedpilot')
      .map(({ card }) => ({ type: 'turnCardDown', ship: ship.id, card })),
};

export const blindedPilot: DamageCard = {
  ...pilotCard,
  id: 'blindedpilot',
  name: 'Blinded Pilot',
  text: 'The next attack rolls no attack dice, unless it is at the port. Then this turns face down.',
  plainText: 'The next attack rolls no attack dice. Then this turns face down.',
  rollsNoAttackDice: true,
  on: { betweenRolls: regainSight, afterAttack: regainSight },
};

export const consoleFire: DamageCard = {
  ...shipCard,
  id: 'consolefire',
  name: 'Console Fire',
  text: 'As each Combat phase starts, roll an attack die: a hit is 1 damage. Action: turn this face down.',
  action: repair('consolefire', 'Put out the Console Fire'),
  on: { combatBegan: { effects: ({ ship }) => damageOnHit(ship, 'consolefire') } },
};

export const damagedCockpit: DamageCard = {
  ...pilotCard,
  id: 'damagedcockpit',
  name: 'Damaged Cockpit',
  text: 'Pilot skill is 0 from the next round on.',
  skill: ({ table, ship }) =>
    ship.faceUp.some(({ card, round }) => card === 'damagedcockpit' && round < table.round) ? 0 : undefined,
};

export const damagedEngine: DamageCard = {
  ...shipCard,
  id: 'damagedengine',
  name: 'Damaged Engine',
  text: 'Left and right turns on the surface are red.',
  plainText: 'Left and right turns are red.',
  makesRed: ({ bearing }) => bearing === 'turn-left' || bearing === 'turn-right',
};

export const damagedSensorArray: DamageCard = {
  ...shipCard,
  id: 'damagedsensorarray',
  name: 'Damaged Sensor Array',
  text: 'Actions on the action bar are barred, even when a card grants them. Action: roll an attack die; a hit turns this face down.',
  barsActionBar: true,
  action: repair('damagedsensorarray', 'Repair the Sensor Array', ['hit']),
};

export const directHit: DamageCard = {
  ...shipCard,
  id: 'directhit',
  name: 'Direct Hit!',
  copies: 7,
  text: 'Counts as 2 damage.',
  extraDamage: 1,
};

export const injuredPilot: DamageCard = {
  ...pilotCard,
  id: 'injuredpilot',
  name: 'Injured Pilot',
  text: 'The pilot ability and Elite upgrades stop working.',
  silences: (other) => other.type === 'pilot' || (other.type === 'upgrade' && other.slot === 'Elite'),
};

export const minorExplosion: DamageCard = {
  ...shipCard,
  id: 'minorexplosion',
  name: 'Minor Explosion',
  text: 'Roll an attack die at once: a hit is 1 damage. Then this turns face down.',
  atOnce: ({ ship }) => damageOnHit(ship, 'minorexplosion'),
};

export const minorHullBreach: DamageCard = {
  ...shipCard,
  id: 'minorhullbreach',
  name: 'Minor Hull Breach',
  text: 'After each red manoeuvre, roll an attack die: a hit is 1 damage.',
  on: {
    afterManeuver: {
      when: ({ moment }) => moment.difficulty === 'red',
      effects: ({ ship }) => damageOnHit(ship, 'minorhullbreach'),
    },
  },
};

export const munitionsFailure: DamageCard = {
  ...shipCard,
  id: 'munitionsfailure',
  name: 'Munitions Failure',
  text: 'Discard one secondary weapon at once. Then this turns face down.',
  atOnce: ({ ship }) => [{ type: 'pickWeaponToLose', ship: ship.id }],
};

export const structuralDamage: DamageCard = {
  ...shipCard,
  id: 'structuraldamage',
  name: 'Structural Damage',
  text: '1 less agility. Action: roll an attack die; a hit turns this face down.',
  agility: () => -1,
  action: repair('structuraldamage', 'Repair the Structural Damage', ['hit']),
};

export const stunnedPilot: DamageCard = {
  ...pilotCard,
  id: 'stunnedpilot',
  name: 'Stunned Pilot',
  text: '1 damage after each of its own manoeuvres that ends in a bump or on an asteroid.',
  on: {
    afterManeuver: {
      when: ({ moment }) => moment.bumped || moment.isOnAsteroid === true,
      effects: ({ ship }) => [oneDamage(ship.id)],
    },
  },
};

export const thrustControlFire: DamageCard = {
  ...shipCard,
  id: 'thrustcontrolfire',
  name: 'Thrust Control Fire',
  text: 'Gain 1 stress at once. Then this turns face down.',
  atOnce: ({ ship }) => [gain(ship.id, 'stress')],
};

export const weaponMalfunction: DamageCard = {
  ...shipCard,
  id: 'weaponmalfunction',
  name: 'Weapon Malfunction',
  text: '1 less primary attack. Action: roll an attack die; a hit or a crit turns this face down.',
  primaryAttack: () => -1,
  action: repair('weaponmalfunction', 'Repair the Weapon Malfunction', ['hit', 'crit']),
};
