// Crew, modifications and titles.
import { PRIMARY, type CardId } from '@shared/x-wing/table';
import { attackOn } from '../../rules/combat/dice';
import { textOf } from '../../scenarios/terms';
import type { Offer } from '../../rules/prompt';
import type { AbilityContext, Upgrade } from '../card';
import { countsAsGreen, oneDie } from '../common';

const crew = { type: 'upgrade', slot: 'Crew' } as const;

/** XW-27 step 9. */
function secondAttack({ table, ship, rules }: AbilityContext, id: CardId): Offer[] {
  const { nth, outcome } = attackOn(table);
  if (nth > 1 || outcome?.landed || !rules.hasShot(table, ship, [PRIMARY])) return [];
  return [
    {
      id,
      verb: 'attack-again',
      label: 'Attack again',
      detail: 'With the primary weapon, at any target',
      effects: [{ type: 'grantAttack', weapons: [PRIMARY] }],
    },
  ];
}

export const chewbacca: Upgrade = {
  ...crew,
  id: 'chewbaccacrew',
  name: 'Chewbacca',
  points: 4,
  unique: true,
  xws: 'chewbacca',
  only: { side: 'rebels' },
  text: 'When the ship is dealt a damage card, it may discard that card and regain 1 shield. Chewbacca is then discarded.',
  on: {
    cardDealt: {
      isIdle: ({ table, ship, rules }) => rules.isDueForRemoval(table, ship),
      offers({ table, ship, moment, rules }) {
        const dealt = moment.faceUp === null ? null : rules.damageCard(moment.faceUp);
        return [
          {
            id: 'chewbaccacrew',
            verb: 'discard-damage',
            label: `Discard ${dealt?.name ?? 'the face-down card'} and regain a shield`,
            detail: dealt ? textOf(table, dealt) : undefined,
            effects: [
              { type: 'discardDealtCard', ship: ship.id },
              { type: 'recoverShield', ship: ship.id },
              { type: 'discardUpgrade', ship: ship.id, card: 'chewbaccacrew' },
            ],
          },
        ];
      },
    },
  },
};

export const gunner: Upgrade = {
  ...crew,
  id: 'gunner',
  name: 'Gunner',
  points: 5,
  text: 'After an attack that misses, the ship may make one primary attack at any target, and no more.',
  on: {
    extraAttack: {
      // Luke does the same and more, and only one of them can be used.
      when: ({ ship }) => !ship.upgrades.includes('lukeskywalkercrew'),
      offers: (context) => secondAttack(context, 'gunner'),
    },
  },
};

export const lukeSkywalkerCrew: Upgrade = {
  ...crew,
  id: 'lukeskywalkercrew',
  name: 'Luke Skywalker',
  points: 7,
  unique: true,
  xws: 'lukeskywalker',
  only: { side: 'rebels' },
  text: 'After an attack that misses, the ship may make one primary attack at any target, and no more. In it, one focus result may become a hit.',
  on: { extraAttack: { offers: (context) => secondAttack(context, 'lukeskywalkercrew') } },
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => (attack.nth > 1 ? oneDie.changed(attack, 'Luke', 'focus', 'hit') : null),
  },
};

export const mercenaryCopilot: Upgrade = {
  ...crew,
  id: 'mercenarycopilot',
  name: 'Mercenary Copilot',
  points: 2,
  text: 'When the ship attacks at range 3, one hit may become a crit.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => (attack.range === 3 ? oneDie.changed(attack, 'The copilot', 'hit', 'crit') : null),
  },
};

export const nienNunb: Upgrade = {
  ...crew,
  id: 'niennunb',
  name: 'Nien Nunb',
  points: 1,
  unique: true,
  only: { side: 'rebels' },
  text: 'Straights may count as green.',
  mayMakeGreen: ({ bearing }) => bearing === 'straight',
  on: { colourChecked: { harmless: true, offers: () => countsAsGreen('niennunb') } },
};

export const weaponsEngineer: Upgrade = {
  ...crew,
  id: 'weaponsengineer',
  name: 'Weapons Engineer',
  points: 3,
  text: 'The ship may hold locks on two ships, and may take both whenever it gains a lock.',
  holdsTwoLocks: true,
};

export const engineUpgrade: Upgrade = {
  type: 'upgrade',
  id: 'engineupgrade',
  name: 'Engine Upgrade',
  slot: 'Modification',
  points: 4,
  text: 'Adds boost to the action bar.',
  addsAction: 'boost',
};

export const shieldUpgrade: Upgrade = {
  type: 'upgrade',
  id: 'shieldupgrade',
  name: 'Shield Upgrade',
  slot: 'Modification',
  points: 4,
  text: '1 more shield.',
  extraShields: 1,
};

export const stealthDevice: Upgrade = {
  type: 'upgrade',
  id: 'stealthdevice',
  name: 'Stealth Device',
  slot: 'Modification',
  points: 3,
  text: '1 more agility. Discarded once an attack hits the ship.',
  agility: () => 1,
  on: {
    damageDealt: {
      when: ({ table, ship }) => attackOn(table).target === ship.id,
      frames: ({ ship }) => [{ type: 'discardUpgrade', ship: ship.id, card: 'stealthdevice' }],
    },
  },
};

export const millenniumFalcon: Upgrade = {
  type: 'upgrade',
  id: 'millenniumfalcon',
  name: 'Millennium Falcon',
  slot: 'Title',
  points: 1,
  unique: true,
  only: { chassis: 'yt1300' },
  text: 'Adds evade to the action bar.',
  addsAction: 'evade',
};

export const slaveI: Upgrade = {
  type: 'upgrade',
  id: 'slavei',
  name: 'Slave I',
  slot: 'Title',
  points: 0,
  unique: true,
  only: { chassis: 'firespray31' },
  text: 'Adds a Torpedo slot.',
  addsSlot: 'Torpedo',
};
