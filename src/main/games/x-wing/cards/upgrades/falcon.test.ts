import { describe, expect, it } from 'vitest';
import { FALCON, TIE } from '../../testing/shorthand';
import { actionsOffered, duel, fly, shoot, solo, type Kit } from '../../testing/tables';

describe('Chewbacca', () => {
  const hit = (red: string, kit: Kit = {}) => {
    const table = duel(TIE, { pilot: FALCON, shields: 0, upgrades: ['chewbaccacrew'], ...kit });
    return shoot(table.deck('rebels', 'thrustcontrolfire', 'directhit'), red, 'blank');
  };

  it('may discard a face-down card unseen and regain a shield, and is then discarded', () => {
    const table = hit('hit blank');
    expect(JSON.stringify([table.decision, table.events])).not.toMatch(/thrust/i);
    expect(table.choose('chewbaccacrew').ship('d')).toMatchObject({ damage: 0, shields: 1, upgrades: [] });
    expect(JSON.stringify(table.events)).not.toMatch(/thrust/i);
  });

  it('reads a face-up card first, and discards it unresolved', () => {
    const table = hit('crit blank');
    expect(table.decision.options[0]!.label).toContain('Thrust Control Fire');
    expect(table.choose('chewbaccacrew').ship('d')).toMatchObject({ damage: 0, tokens: { stress: 0 } });
    expect(table.eventsOf('cardDiscarded')).toMatchObject([{ damage: 0 }]);
  });

  it('may wait for a later card', () => {
    const table = hit('hit crit').decline();
    expect(table.choose('chewbaccacrew').ship('d')).toMatchObject({ damage: 1, shields: 1 });
  });

  it('has the new shield take the next point', () => {
    expect(hit('hit crit').choose('chewbaccacrew').ship('d')).toMatchObject({ damage: 0, shields: 0 });
  });

  it('can stop a lethal card', () => {
    expect(
      hit('hit blank', { faceDown: 5, faceUp: ['damagedengine', 'stunnedpilot'] })
        .decline()
        .ship('d').area,
    ).toBe('destroyed');
    const saved = hit('hit blank', { faceDown: 5, faceUp: ['damagedengine', 'stunnedpilot'] }).choose('chewbaccacrew');
    expect(saved.ship('d')).toMatchObject({ area: 'surface', damage: 7 });
  });

  it('is not asked about a shield', () => {
    expect(hit('hit crit', { shields: 2 }).decision.ship).toBe('picket');
  });
});

describe('additions to the action bar', () => {
  const actionsWith = (...upgrades: string[]) => actionsOffered(fly(solo({ pilot: FALCON, upgrades }), 'straight-1'));

  it('Engine Upgrade adds boost', () => {
    expect(actionsWith('engineupgrade')).toEqual(['boost', 'decline', 'focus']);
  });

  it('Millennium Falcon adds evade', () => {
    expect(actionsWith('millenniumfalcon')).toEqual(['decline', 'evade', 'focus']);
  });
});
