// Torpedoes, missiles, cannons and turrets.
import type { Upgrade } from '../card';
import { oneDie } from '../common';

const missile = { type: 'upgrade', slot: 'Missile' } as const;

export const protonTorpedoes: Upgrade = {
  type: 'upgrade',
  id: 'protontorpedoes',
  name: 'Proton Torpedoes',
  slot: 'Torpedo',
  points: 4,
  text: '4 dice at range 2 to 3. Spend a lock on the target and discard this card. One focus result may become a crit.',
  weapon: { dice: 4, minRange: 2, maxRange: 3, lock: 'spend', discarded: true, attacksPort: true },
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => oneDie.changed(attack, 'The torpedo', 'focus', 'crit'),
  },
};

export const assaultMissiles: Upgrade = {
  ...missile,
  id: 'assaultmissiles',
  name: 'Assault Missiles',
  points: 5,
  text: '4 dice at range 2 to 3. Spend a lock on the target and discard this card. A hit also does 1 damage to every other ship at range 1 of the target; in the trench, to its whole zone and to a firer there.',
  plainText:
    '4 dice at range 2 to 3. Spend a lock on the target and discard this card. A hit also does 1 damage to every other ship at range 1 of the target.',
  weapon: { dice: 4, minRange: 2, maxRange: 3, lock: 'spend', discarded: true, splashes: true },
};

export const clusterMissiles: Upgrade = {
  ...missile,
  id: 'clustermissiles',
  name: 'Cluster Missiles',
  points: 4,
  text: '3 dice at range 1 to 2, rolled twice at one target. Spend a lock on the target and discard this card.',
  weapon: { dice: 3, minRange: 1, maxRange: 2, lock: 'spend', discarded: true, rolls: 2 },
};

export const concussionMissiles: Upgrade = {
  ...missile,
  id: 'concussionmissiles',
  name: 'Concussion Missiles',
  points: 4,
  text: '4 dice at range 2 to 3. Spend a lock on the target and discard this card. One blank may become a hit.',
  weapon: { dice: 4, minRange: 2, maxRange: 3, lock: 'spend', discarded: true },
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => oneDie.changed(attack, 'The missile', 'blank', 'hit'),
  },
};

export const homingMissiles: Upgrade = {
  ...missile,
  id: 'homingmissiles',
  name: 'Homing Missiles',
  points: 5,
  text: '4 dice at range 2 to 3. It needs a lock on the target, but keeps it. Discard this card. The target cannot spend evade tokens.',
  logText: "ruled out its target's evade token",
  weapon: { dice: 4, minRange: 2, maxRange: 3, lock: 'keep', discarded: true },
  denies: {
    pool: 'green',
    holds: ({ id }) => id === 'evade',
    reason: 'Evade tokens cannot be spent against Homing Missiles.',
  },
};

export const heavyLaserCannon: Upgrade = {
  type: 'upgrade',
  id: 'heavylasercannon',
  name: 'Heavy Laser Cannon',
  slot: 'Cannon',
  points: 7,
  text: '4 dice at range 2 to 3. Crits in the first roll become hits.',
  weapon: { dice: 4, minRange: 2, maxRange: 3, critsBecomeHits: true },
};

export const ionCannon: Upgrade = {
  type: 'upgrade',
  id: 'ioncannon',
  name: 'Ion Cannon',
  slot: 'Cannon',
  points: 3,
  text: '3 dice at range 1 to 3. A hit is exactly 1 damage and 1 ion token.',
  weapon: { dice: 3, minRange: 1, maxRange: 3, ion: true },
};

export const ionCannonTurret: Upgrade = {
  type: 'upgrade',
  id: 'ioncannonturret',
  name: 'Ion Cannon Turret',
  slot: 'Turret',
  points: 5,
  text: '3 dice at range 1 to 2, in any direction. A hit is exactly 1 damage and 1 ion token.',
  weapon: { dice: 3, minRange: 1, maxRange: 2, allRound: true, ion: true },
};
