// The named pilots of TIE Fighters, Advanceds and Interceptors.
import { PRIMARY } from '@shared/x-wing/table';
import { gain } from '../../rules/frames';
import { reaches, spanInArcs } from '../../rules/measuring';
import type { Pilot } from '../card';
import { named, oneDie } from '../common';

export const howlrunner: Pilot = {
  ...named,
  id: 'howlrunner',
  name: '"Howlrunner"',
  callSign: 'Howlrunner',
  chassis: 'tiefighter',
  possessive: 'her',
  printedSkill: 8,
  points: 18,
  elite: true,
  text: 'Any other friend at range 1 of her may reroll one die of a primary attack. That includes a surface turret.',
  plainText: 'Any other friend at range 1 of her may reroll one die of a primary attack.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    helpsOthers: true,
    offer({ ship, actor, attack }) {
      // TR-47: nothing reaches a trench turret.
      const isHelped = actor.side === ship.side && actor.id !== ship.id && reaches(ship, actor, 1);
      return isHelped && attack.weapon === PRIMARY ? oneDie.rerolled(attack, "Use Howlrunner's reroll") : null;
    },
  },
};

export const maulerMithel: Pilot = {
  ...named,
  id: 'maulermithel',
  name: '"Mauler Mithel"',
  callSign: 'Mauler',
  chassis: 'tiefighter',
  printedSkill: 7,
  points: 17,
  elite: true,
  text: 'He rolls 1 more attack die at range 1.',
  extraAttackDice: ({ shot }) => (shot.range === 1 ? 1 : 0),
};

export const backstabber: Pilot = {
  ...named,
  id: 'backstabber',
  name: '"Backstabber"',
  callSign: 'Backstabber',
  chassis: 'tiefighter',
  printedSkill: 6,
  points: 16,
  text: "He rolls 1 more attack die from outside the defender's firing arcs, and always in the trench.",
  plainText: "He rolls 1 more attack die from outside the defender's firing arcs.",
  // RU-26.
  extraAttackDice: ({ ship, target, targetChassis }) =>
    ship.area === 'trench' || !spanInArcs(target, ship, targetChassis.rearArc) ? 1 : 0,
};

export const darkCurse: Pilot = {
  ...named,
  id: 'darkcurse',
  name: '"Dark Curse"',
  callSign: 'Dark Curse',
  chassis: 'tiefighter',
  printedSkill: 6,
  points: 16,
  text: 'A ship that attacks him can neither spend focus tokens on its dice nor reroll them.',
  logText: 'denied his attacker any focus or reroll',
  denies: {
    pool: 'red',
    holds: ({ id, reroll }) => id === 'focus' || reroll !== undefined,
    reason: 'Nobody who attacks Dark Curse may spend a focus or reroll.',
  },
};

export const nightBeast: Pilot = {
  ...named,
  id: 'nightbeast',
  name: '"Night Beast"',
  callSign: 'Night Beast',
  chassis: 'tiefighter',
  printedSkill: 5,
  points: 15,
  text: 'After his green manoeuvre he may take a free focus action, even if he bumped.',
  on: {
    afterManeuver: {
      when: ({ moment }) => moment.difficulty === 'green',
      frames: ({ ship }) => [
        { type: 'pickAction', ship: ship.id, free: true, left: 1, among: ['focus'], card: 'nightbeast' },
      ],
    },
  },
};

export const wingedGundark: Pilot = {
  ...named,
  id: 'wingedgundark',
  name: '"Winged Gundark"',
  callSign: 'Gundark',
  chassis: 'tiefighter',
  printedSkill: 5,
  points: 15,
  text: 'When he attacks at range 1, he may turn one hit into a crit.',
  modifies: {
    pool: 'red',
    by: 'attacker',
    offer: ({ attack }) => (attack.range === 1 ? oneDie.changed(attack, 'Gundark', 'hit', 'crit') : null),
  },
};

export const darthVader: Pilot = {
  ...named,
  id: 'darthvader',
  name: 'Darth Vader',
  callSign: 'Vader',
  chassis: 'tieadvanced',
  printedSkill: 9,
  points: 29,
  elite: true,
  text: 'He may take two different actions in his action step.',
  actionsPerStep: 2,
};

export const maarekStele: Pilot = {
  ...named,
  id: 'maarekstele',
  name: 'Maarek Stele',
  callSign: 'Maarek',
  chassis: 'tieadvanced',
  printedSkill: 7,
  points: 27,
  elite: true,
  text: 'For each face-up card that his attack deals to its target, he draws three and picks one.',
  logText: 'picked one of three damage cards',
  drawsCrits: 3,
};

export const soontirFel: Pilot = {
  ...named,
  id: 'soontirfel',
  name: 'Soontir Fel',
  callSign: 'Soontir',
  chassis: 'tieinterceptor',
  printedSkill: 9,
  points: 27,
  elite: true,
  text: 'Each time he gains a stress token, he may gain a focus token.',
  on: {
    stressGained: {
      harmless: true,
      offers: ({ ship }) => [
        { id: 'soontirfel', verb: 'gain-focus', label: 'Gain a focus token', effects: [gain(ship.id, 'focus')] },
      ],
    },
  },
};

export const turrPhennir: Pilot = {
  ...named,
  id: 'turrphennir',
  name: 'Turr Phennir',
  callSign: 'Turr',
  chassis: 'tieinterceptor',
  printedSkill: 7,
  points: 25,
  elite: true,
  text: 'After he attacks, he may take a free boost or barrel roll.',
  on: {
    afterAttack: {
      frames: ({ ship }) => [
        {
          type: 'pickAction',
          ship: ship.id,
          free: true,
          left: 1,
          among: ['barrel-roll', 'boost'],
          card: 'turrphennir',
        },
      ],
    },
  },
};

export const felsWrath: Pilot = {
  ...named,
  id: 'felswrath',
  name: '"Fel\'s Wrath"',
  callSign: "Fel's Wrath",
  chassis: 'tieinterceptor',
  printedSkill: 5,
  points: 23,
  text: 'Lethal damage removes him only when the Combat phase ends. Until then he plays as usual.',
  logText: 'has lethal damage, and lasts until the Combat phase ends',
  lingers: true,
  on: {
    combatEnded: {
      when: ({ ship, rules }) => rules.isDestroyed(ship),
      frames: ({ ship }) => [{ type: 'removeWreck', ship: ship.id }],
    },
  },
};
