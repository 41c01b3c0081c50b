import type { Face } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { fullDeck } from '../rules/damage/damage-deck';
import { TIE, VADER, X_WING, Y_WING, faces } from '../testing/shorthand';
import { actionsOffered, diceIn, duel, fly, shoot, solo, takeAim, type Kit } from '../testing/tables';
import { damageCard } from './registry';

const holding = (...faceUp: string[]) => ({ pilot: X_WING, faceUp });

/** A TIE deals `card` face up to a Y-wing without shields. `rolls` serve the card. */
function dealt(card: string, kit: Kit = {}, rolls = '') {
  const table = duel(TIE, { pilot: Y_WING, shields: 0, ...kit }).deck('rebels', card);
  return shoot(table, `crit blank ${rolls}`, 'blank');
}

describe('XW-36: the deck', () => {
  it('has 33 cards', () => {
    expect(fullDeck()).toHaveLength(33);
  });

  it.each([
    ['blindedpilot', 2, 'Pilot'],
    ['consolefire', 2, 'Ship'],
    ['damagedcockpit', 2, 'Pilot'],
    ['damagedengine', 2, 'Ship'],
    ['damagedsensorarray', 2, 'Ship'],
    ['directhit', 7, 'Ship'],
    ['injuredpilot', 2, 'Pilot'],
    ['minorexplosion', 2, 'Ship'],
    ['minorhullbreach', 2, 'Ship'],
    ['munitionsfailure', 2, 'Ship'],
    ['structuraldamage', 2, 'Ship'],
    ['stunnedpilot', 2, 'Pilot'],
    ['thrustcontrolfire', 2, 'Ship'],
    ['weaponmalfunction', 2, 'Ship'],
  ])('has %s %i times, a %s card', (id, copies, trait) => {
    expect(fullDeck().filter((held) => held === id)).toHaveLength(copies);
    expect(damageCard(id).trait).toBe(trait);
  });
});

describe('XW-36: Blinded Pilot', () => {
  it('rolls no dice in the next attack, bonuses included, then turns every copy down', () => {
    const table = duel(holding('blindedpilot', 'blindedpilot'), TIE, 1);
    expect(diceIn(table).red).toBe(0);
    expect(table.ship('a')).toMatchObject({ faceUp: [], faceDown: 2 });
  });

  it('still pays the costs', () => {
    const table = duel({ ...holding('blindedpilot'), upgrades: ['protontorpedoes'], locks: ['d'] }, TIE);
    expect(diceIn(table, 'protontorpedoes').red).toBe(0);
    expect(table.ship('a')).toMatchObject({ upgrades: [], locks: [] });
  });

  it('stays while the ship holds fire', () => {
    expect(
      takeAim(duel(holding('blindedpilot'), TIE))
        .decline()
        .ship('a').faceUp,
    ).toHaveLength(1);
  });
});

describe('XW-36: Console Fire', () => {
  it.each([
    ['hit', 'hit', 0],
    ['focus', 'hit', 1],
    ['crit', 'blank', 2],
  ] as const)('rolls for each copy as Combat starts: %s and %s leave %i shields', (first, second, shields) => {
    const table = solo(holding('consolefire', 'consolefire')).dice({ red: [first, second] });
    expect(takeAim(table).ship('a').shields).toBe(shields);
  });

  it('can destroy the ship before it fires', () => {
    const table = duel({ ...holding('consolefire'), shields: 0, faceDown: 1 }, TIE).dice({ red: ['hit'] });
    expect([takeAim(table).ship('a').area, table.decision.ship]).toEqual(['destroyed', 'picket']);
  });

  it('is put out by an action, with no roll', () => {
    const table = fly(solo(holding('consolefire')), 'straight-1').choose('consolefire');
    expect(table.ship('a')).toMatchObject({ faceUp: [], faceDown: 1 });
  });
});

describe('XW-36: Damaged Cockpit', () => {
  it('makes skill 0 from the next round on', () => {
    const table = dealt('damagedcockpit');
    expect(table.ship('d').skill).toBe(2);
    expect(table.decline().ship('d').skill).toBe(0);
  });

  it('makes the ship move first', () => {
    const table = duel({ pilot: VADER, faceUp: ['damagedcockpit'] }, Y_WING, 3);
    expect(table.activate({ a: 'straight-2', d: 'straight-1' }).decision.ship).toBe('a');
  });
});

describe('XW-36: Damaged Engine', () => {
  it.each([
    ['turn-left-2', 'red'],
    ['turn-right-3', 'red'],
    ['bank-left-1', 'green'],
    ['bank-right-2', 'white'],
    ['straight-3', 'white'],
  ] as const)('makes %s %s', (dial, difficulty) => {
    expect(fly(solo(holding('damagedengine')), dial).eventsOf('moved')).toMatchObject([{ difficulty }]);
  });
});

describe('XW-36: Damaged Sensor Array', () => {
  it('bars the action bar but not card actions', () => {
    const table = duel({ ...holding('damagedsensorarray'), upgrades: ['r2f2', 'experthandling'] }, TIE);
    expect(actionsOffered(fly(table, 'straight-1'))).toEqual([
      'damagedsensorarray',
      'decline',
      'experthandling',
      'r2f2',
    ]);
  });

  it('does not bar a granted lock', () => {
    const table = duel('dutchvander', TIE).add('x', X_WING, { at: [780, 380, 0], faceUp: ['damagedsensorarray'] });
    fly(table, 'straight-1').choose('lock:d').choose('dutchvander:x').choose('lock:d');
    expect(table.ship('x').locks).toEqual(['d']);
  });
});

describe('XW-36: Direct Hit!', () => {
  it('counts 2 against hull', () => {
    expect(dealt('directhit').ship('d').damage).toBe(2);
    expect(dealt('directhit').eventsOf('cardDealt')).toMatchObject([{ damage: 2 }]);
    expect(dealt('directhit', { faceDown: 3 }).ship('d').area).toBe('destroyed');
  });
});

describe('XW-36: Injured Pilot', () => {
  it('stops the pilot ability and leaves the skill', () => {
    const table = duel({ pilot: 'wedgeantilles', faceUp: ['injuredpilot'] }, TIE);
    expect([diceIn(table).green, table.ship('a').skill]).toEqual([3, 9]);
  });

  it('stops Elite upgrades and no others', () => {
    const table = solo({ ...holding('injuredpilot'), upgrades: ['experthandling', 'r2f2'] });
    expect(actionsOffered(fly(table, 'straight-1'))).toEqual(['decline', 'focus', 'r2f2']);
  });
});

describe('XW-36: Minor Explosion', () => {
  it.each([
    ['hit', 2],
    ['crit', 1],
    ['blank', 1],
  ])('rolls at once, and a %s leaves %i cards face down', (face, faceDown) => {
    expect(dealt('minorexplosion', {}, face).ship('d')).toMatchObject({ faceDown, faceUp: [] });
  });
});

describe('XW-36: Minor Hull Breach', () => {
  it.each([
    ['hit', 1],
    ['crit', 2],
  ] as const)('rolls after a red manoeuvre, and a %s leaves %i shields', (face, shields) => {
    expect(fly(solo(holding('minorhullbreach')).dice({ red: [face] }), 'k-turn-4').ship('a').shields).toBe(shields);
  });

  it('does not roll after a white one', () => {
    expect(fly(solo(holding('minorhullbreach')), 'straight-3').eventsOf('dieRolled')).toEqual([]);
  });
});

describe('XW-36: Munitions Failure', () => {
  it('has the owner discard one secondary weapon, then turns down', () => {
    const table = dealt('munitionsfailure', {
      upgrades: ['ioncannonturret', 'protontorpedoes', 'protontorpedoes', 'r2f2'],
    });
    expect([table.decision.seat, table.options]).toEqual([
      'luke',
      ['discard:ioncannonturret', 'discard:protontorpedoes'],
    ]);
    expect(table.choose('discard:protontorpedoes').ship('d')).toMatchObject({
      upgrades: ['ioncannonturret', 'protontorpedoes', 'r2f2'],
      faceUp: [],
      faceDown: 1,
    });
  });

  it('only turns down on a ship with none', () => {
    expect(dealt('munitionsfailure', { upgrades: ['r2f2'] }).ship('d')).toMatchObject({
      upgrades: ['r2f2'],
      faceDown: 1,
    });
  });
});

describe('XW-36: Structural Damage', () => {
  it('takes 1 agility for each copy', () => {
    expect(diceIn(duel(X_WING, { pilot: TIE, faceUp: ['structuraldamage'] })).green).toBe(2);
    expect(diceIn(duel(X_WING, { pilot: TIE, faceUp: ['structuraldamage', 'structuraldamage'] })).green).toBe(1);
  });
});

describe('XW-36: Stunned Pilot', () => {
  it('costs 1 damage a copy after an overlap of its own', () => {
    const table = solo(holding('stunnedpilot', 'stunnedpilot')).add('tie', TIE, { at: [800, 300, 0] });
    expect(fly(table, 'straight-1').ship('a').shields).toBe(0);
  });

  it('costs nothing for a clear move, or for being run into', () => {
    expect(fly(solo(holding('stunnedpilot')), 'straight-1').ship('a').shields).toBe(2);
    const table = solo(TIE).add('x', X_WING, { at: [830, 300, 0], faceUp: ['stunnedpilot'] });
    expect(fly(table, 'straight-2').ship('x')).toMatchObject({ touching: ['a'], shields: 2 });
  });
});

describe('XW-36: Thrust Control Fire', () => {
  it('gives 1 stress, then turns down', () => {
    expect(dealt('thrustcontrolfire').ship('d')).toMatchObject({ tokens: { stress: 1 }, faceUp: [], faceDown: 1 });
  });
});

describe('XW-36: Weapon Malfunction', () => {
  it('takes 1 primary die for each copy', () => {
    expect(diceIn(duel(holding('weaponmalfunction'), TIE)).red).toBe(2);
    expect(diceIn(duel(holding('weaponmalfunction', 'weaponmalfunction'), TIE)).red).toBe(1);
  });

  it('leaves secondary weapons alone', () => {
    const table = duel({ pilot: Y_WING, faceUp: ['weaponmalfunction'], upgrades: ['ioncannonturret'] }, TIE);
    expect(diceIn(table, 'ioncannonturret').red).toBe(3);
  });
});

describe('XW-36: repairs that need a roll', () => {
  it.each([
    ['damagedsensorarray', 'hit'],
    ['structuraldamage', 'hit'],
    ['weaponmalfunction', 'hit crit'],
  ])('turn one %s down on: %s', (card, works) => {
    const leftAfter = (face: Face) =>
      fly(solo(holding(card, card)).dice({ red: [face] }), 'straight-1')
        .choose(card)
        .ship('a').faceUp.length;
    const all = faces('hit crit focus blank');
    expect(all.map(leftAfter)).toEqual(all.map((face) => (faces(works).includes(face) ? 1 : 2)));
  });
});
