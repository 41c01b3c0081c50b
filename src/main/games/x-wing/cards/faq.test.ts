// The rulings of the official FAQ 4.3.2 that reach our cards, under the FAQ's own headings.
import { describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { verdictOn } from '../squads/legality';
import { imperial, rebel } from '../testing/custom-tables';
import { scenario } from '../testing/scenario';
import { TIE, X_WING, Y_WING, blanks, faces, near, roll, shots } from '../testing/shorthand';
import {
  actionsOffered,
  cardsDeclined,
  cardsUsed,
  countDice,
  duel,
  fly,
  openTable,
  shoot,
  solo,
} from '../testing/tables';

describe('Swarm Tactics, XW-48', () => {
  const afterWedgeFires = (upgrades: string[] = [], faceUp: string[] = []) =>
    openTable()
      .add('howlrunner', 'howlrunner', { at: [700, 300, 0], upgrades: ['swarmtactics'] })
      .add('academy', TIE, { at: [700, 380, 0] })
      .add('wedge', 'wedgeantilles', { at: [900, 300, 180], upgrades, faceUp })
      .add('garven', 'garvendreis', { at: [900, 380, 180] })
      .fight('howlrunner', 'academy', 'wedge', 'garven')
      .choose('swarmtactics:academy')
      .attack('howlrunner', roll('hit hit hit', blanks(2)));

  it('outlives its lender, so the Academy Pilot still fires before Garven', () => {
    const table = afterWedgeFires();
    expect(table.ship('howlrunner').area).toBe('destroyed');
    expect(table.ship('academy').skill).toBe(8);
    expect(table.decision).toMatchObject({ kind: 'attack', ship: 'academy' });
    expect(table.decline().decision).toMatchObject({ kind: 'attack', ship: 'garven' });
  });

  it('ends with the Combat phase', () => {
    const table = afterWedgeFires(['r5astromech'], ['damagedengine']).decline().decline();
    expect([table.phase, table.ship('academy').skill]).toEqual(['end', 1]);
  });

  it('outranks a Damaged Cockpit, being the later change', () => {
    const table = openTable()
      .add('wedge', 'wedgeantilles', { at: [700, 300, 0], upgrades: ['swarmtactics'] })
      .add('green', 'greensquadronpilot', {
        at: [700, 380, 0],
        upgrades: ['veteraninstincts'],
        faceUp: ['damagedcockpit'],
      })
      .fight('picket');
    expect(table.ship('green').skill).toBe(0);
    expect(table.choose('swarmtactics:green').ship('green').skill).toBe(9);
  });
});

describe('Damaged Sensor Array, XW-41', () => {
  const jammed = (pilot: string, upgrade: string, dial: 'straight-2' | 'straight-3' = 'straight-3') =>
    fly(solo({ pilot, upgrades: [upgrade], faceUp: ['damagedsensorarray'] }), dial);

  it('bars Expert Handling for a ship with barrel roll on its action bar', () => {
    const table = jammed('blacksquadronpilot', 'experthandling');
    expect(actionsOffered(table)).toEqual(['damagedsensorarray', 'decline']);
    expect(table.whyNot('experthandling')).toBe('Damaged Sensor Array bars the action bar.');
    expect(table.decision.forms).toEqual([]);
  });

  it('leaves Expert Handling to a ship without', () => {
    const table = jammed('wedgeantilles', 'experthandling').choose('experthandling:left:level');
    expect(table.ship('a')).toMatchObject({ pose: near(860, 380), tokens: { stress: 1 } });
  });

  it('leaves the actions that are on no action bar', () => {
    expect(actionsOffered(jammed('blacksquadronpilot', 'marksmanship'))).toContain('marksmanship');
    expect(actionsOffered(jammed('sabersquadronpilot', 'daredevil'))).toContain('daredevil');
  });

  it('bars an action that an upgrade put on the action bar', () => {
    expect(actionsOffered(jammed(X_WING, 'engineupgrade'))).toEqual(['damagedsensorarray', 'decline']);
  });
});

describe('revealing a red manoeuvre, XW-10', () => {
  const bomber = (stress: number) => solo({ pilot: 'bountyhunter', upgrades: ['seismiccharges'], stress });

  it('gives a stressed ship no chance to drop a charge', () => {
    const table = fly(bomber(1), 'k-turn-3');
    expect(table.ship('a')).toMatchObject({ pose: near(860, 300), upgrades: ['seismiccharges'] });
    expect(cardsDeclined(table)).toEqual([]);
  });

  it('takes nothing from a ship with no stress, nor from a stressed one that reveals white', () => {
    expect(fly(bomber(0), 'k-turn-3').options).toContain('seismiccharges');
    expect(fly(bomber(1), 'straight-3').options).toContain('seismiccharges');
  });
});

describe('touching, XW-15', () => {
  /** The corner of `d` rests on the left side of `a`, which a friend stops after `gap`. */
  const afterSliding = (gap: number) =>
    fly(
      solo({ pilot: X_WING, touching: ['d'] })
        .add('d', TIE, { at: [710, 320 + 20 * Math.SQRT2, -45], touching: ['a'] })
        .add('block', Y_WING, { at: [740 + gap, 280, 0] }),
      'straight-1',
    );

  it('lasts through a blocked move that leaves the bases in contact', () => {
    const table = afterSliding(15);
    expect(table.ship('a')).toMatchObject({ pose: near(715, 300) });
    expect(table.ship('a').touching.toSorted()).toEqual(['block', 'd']);
    expect(table.ship('d').touching).toEqual(['a']);
  });

  it('ends once the bases part', () => {
    const table = afterSliding(35);
    expect([table.ship('a').touching, table.ship('d').touching]).toEqual([['block'], []]);
  });
});

describe('Deadeye', () => {
  it('is for small ships only', () => {
    expect(verdictOn(imperial('bobafett deadeye')).problems).toEqual(['Deadeye is only for a small ship.']);
    expect(verdictOn(rebel('hansolo deadeye')).problems).toEqual(['Deadeye is only for a small ship.']);
    expect(verdictOn(rebel('lukeskywalker deadeye')).problems).toEqual([]);
  });

  it('still works for a large ship in a game that is under way', () => {
    const han = { pilot: 'hansolo', upgrades: ['deadeye', 'concussionmissiles'], focus: 1 };
    const table = duel(han, TIE).fight('a');
    expect(shots(table)).toHaveProperty(['concussionmissiles:d:focus']);
    expect(trenchRun.violations(table.state)).toEqual([]);
  });
});

describe('Blinded Pilot', () => {
  it('stays face up until the ship attacks', () => {
    const table = duel({ pilot: X_WING, faceUp: ['blindedpilot'] }, TIE).fight('a', 'picket');
    expect(table.decline().ship('a').faceUp).toHaveLength(1);
  });

  it('leaves Gunner a second attack with all its dice', () => {
    const gunship = { pilot: 'chewbacca', upgrades: ['gunner'], faceUp: ['blindedpilot', 'blindedpilot'] };
    const table = shoot(duel(gunship, TIE), '', blanks(3)).choose('gunner');
    expect(countDice(table).red).toBe(3);
  });

  it('lets Garven spend his focus on no dice, and hand it on', () => {
    const table = duel({ pilot: 'garvendreis', focus: 1, faceUp: ['blindedpilot'] }, TIE);
    table.add('friend', X_WING, { at: [700, 380, 0] });
    expect(shoot(table, '', blanks(3)).choose('focus').choose('garvendreis:friend').ship('friend').tokens.focus).toBe(
      1,
    );
  });
});

describe('an ionised ship', () => {
  it.each([
    [X_WING, 'r2astromech', 1],
    ['chewbacca', 'niennunb', 2],
  ])('%s sheds stress on its drift with %s', (pilot, card, ion) => {
    const table = solo({ pilot, upgrades: [card], ion, stress: 1 }).activate({});
    expect(table.choose(card).ship('a').tokens).toMatchObject({ stress: 0, ion: 0 });
  });
});

describe('Proximity Mines', () => {
  const mined = (table: ReturnType<typeof scenario>, ...xs: number[]) => {
    table.play.table.bombs = xs.map((x, place) => ({
      card: 'proximitymines',
      owner: place === 0 ? 'picket' : 'decoy',
      pose: { x, y: 300, heading: 0 },
    }));
    return table;
  };

  it('all go off, though the first destroys the ship', () => {
    const table = fly(mined(solo(TIE), 770, 850).dice({ red: faces('hit hit hit') }), 'straight-3');
    expect([table.ship('a').area, table.view().bombs]).toEqual(['destroyed', []]);
  });

  it('are rolled before R2-D2 regains a shield', () => {
    const table = mined(solo({ pilot: X_WING, upgrades: ['r2d2'], shields: 0 }), 780);
    fly(table.dice({ red: faces('hit blank blank') }), 'straight-1').choose('r2d2');
    expect(table.ship('a')).toMatchObject({ shields: 1, faceDown: 1 });
  });

  it('are no attack, so cost no Stealth Device and cannot be drawn off', () => {
    const table = mined(solo({ pilot: X_WING, upgrades: ['stealthdevice'] }), 780);
    table.add('friend', 'lukeskywalker', { at: [780, 400, 0], upgrades: ['drawtheirfire'] });
    fly(table.dice({ red: faces('crit blank blank') }), 'straight-1');
    expect(table.ship('a')).toMatchObject({ shields: 1, upgrades: ['stealthdevice'] });
    expect([table.decision.kind, cardsUsed(table)]).toEqual(['action', []]);
  });
});

describe('Kath Scarlet with an Ion Cannon', () => {
  it.each([
    ['blank blank', 0],
    ['evade blank', 1],
  ])('against %s gives %i stress: only an evade counts as cancelling', (green, stress) => {
    const table = duel({ pilot: 'kathscarlet', upgrades: ['ioncannon'] }, X_WING);
    expect(shoot(table, 'crit crit blank', green, 'ioncannon').ship('d').tokens).toMatchObject({ ion: 1, stress });
  });
});
