import { describe, expect, it } from 'vitest';
import { FALCON, TIE, VADER, X_WING, faces, near } from '../../testing/shorthand';
import { actionsOffered, duel, fly, shoot, showing, solo } from '../../testing/tables';

describe('Determination', () => {
  const dealt = (card: string, red = 'crit blank') =>
    shoot(
      duel(TIE, { pilot: X_WING, shields: 0, upgrades: ['determination'] }).deck('rebels', card),
      red,
      'blank blank',
    );

  it.each(['blindedpilot', 'damagedcockpit', 'injuredpilot', 'stunnedpilot'])('discards %s, as no damage', (card) => {
    const table = dealt(card);
    expect(table.ship('d').damage).toBe(0);
    expect(table.now.secrets.decks.rebels.discards).toEqual([card]);
  });

  it('keeps a Ship card, and a Pilot card dealt face down', () => {
    expect(dealt('damagedengine').ship('d').faceUp).toMatchObject([{ card: 'damagedengine' }]);
    expect(dealt('injuredpilot', 'hit blank').ship('d').faceDown).toBe(1);
  });
});

describe('Draw Their Fire', () => {
  const han = { pilot: FALCON, upgrades: ['drawtheirfire'] };
  const escorted = (red: string, y = 460, shields = 5) => {
    const table = duel(TIE, X_WING).add('han', FALCON, { at: [890, y, 0], upgrades: han.upgrades, shields });
    return shoot(table.deck('rebels', 'damagedengine'), red, 'blank blank');
  };

  it('may suffer one crit, and only one, for a friend at range 1', () => {
    const table = escorted('crit crit').choose('drawtheirfire');
    expect([table.ship('han').shields, table.ship('d').shields, table.decision.ship]).toEqual([4, 1, 'picket']);
  });

  it('suffers it as a crit', () => {
    const table = escorted('crit blank', 460, 0).choose('drawtheirfire');
    expect(table.ship('han').faceUp).toMatchObject([{ card: 'damagedengine' }]);
    expect(table.ship('d').shields).toBe(2);
  });

  it('may decline', () => {
    const table = escorted('crit crit').decline();
    expect([table.ship('han').shields, table.ship('d').shields]).toEqual([5, 0]);
  });

  it('is not offered for hits, at range 2, or for the ship itself', () => {
    expect(escorted('hit hit').decision.ship).toBe('picket');
    expect(escorted('crit crit', 460.01).decision.ship).toBe('picket');
    expect(shoot(duel(TIE, han), 'crit crit', 'blank').decision.ship).toBe('picket');
  });
});

describe('Expert Handling', () => {
  const rolling = () => {
    const table = solo({ pilot: X_WING, upgrades: ['experthandling'] })
      .add('one', VADER, { at: [1500, 300, 0], locks: ['a'] })
      .add('two', VADER, { at: [1500, 600, 0], locks: ['a'] });
    return fly(table, 'straight-1').choose('experthandling:left:level');
  };

  it('rolls, for 1 stress if the action bar has no barrel roll', () => {
    expect(rolling().ship('a')).toMatchObject({ pose: near(780, 380, 0), tokens: { stress: 1 } });
    const tie = fly(solo({ pilot: TIE, upgrades: ['experthandling'] }), 'straight-2');
    expect(tie.choose('experthandling:left:level').ship('a').tokens.stress).toBe(0);
  });

  it('may then shed one enemy lock', () => {
    const table = rolling().choose('shed:two');
    expect([table.ship('one').locks, table.ship('two').locks, table.phase]).toEqual([['a'], [], 'combat']);
  });

  it('may leave the locks', () => {
    expect(rolling().decline().eventsOf('lockRemoved')).toEqual([]);
  });

  it.each([
    ['barrel-roll', 'experthandling'],
    ['experthandling', 'barrel-roll'],
  ])('allows one roll a round: %s bars %s', (first, second) => {
    const table = fly(solo({ pilot: VADER, upgrades: ['experthandling'] }), 'straight-2').choose(`${first}:left:level`);
    expect(table.whyNot(second)).toMatch(/this round/);
  });

  it('is unavailable with no room to roll', () => {
    const table = solo({ pilot: X_WING, upgrades: ['experthandling'] })
      .add('left', TIE, { at: [780, 380, 0] })
      .add('right', TIE, { at: [780, 220, 0] });
    expect(actionsOffered(fly(table, 'straight-1'))).toEqual(['decline', 'focus', 'lock']);
    expect(table.decision.forms).toEqual([]);
  });
});

describe('Marksmanship', () => {
  const marksman = () => duel({ pilot: X_WING, upgrades: ['marksmanship'] }, VADER, 3);
  const firing = (action: string) =>
    fly(marksman(), 'straight-1')
      .choose(action)
      .decline()
      .attack('d', { red: faces('focus focus focus'), green: faces('blank blank blank') });

  it('as an action, may turn one focus into a crit and the rest into hits', () => {
    const table = firing('marksmanship');
    expect(table.options).toEqual(['marksmanship', 'decline']);
    expect(showing(table.deck('imperials', 'damagedengine').choose('marksmanship'), 'red')).toBe('crit hit hit');
  });

  it('may be left unused', () => {
    expect(firing('marksmanship').decline().ship('d').shields).toBe(2);
  });

  it('does nothing without the action', () => {
    expect(firing('decline').decision.ship).toBe('picket');
  });
});

describe('Squad Leader', () => {
  const leading = () => {
    const table = solo({ pilot: 'blacksquadronpilot', upgrades: ['squadleader'] })
      .add('junior', TIE, { at: [820, 540, 0] })
      .add('far', TIE, { at: [820, 59, 0] })
      .add('equal', 'blacksquadronpilot', { at: [820, 380, 0] })
      .add('enemy', 'goldsquadronpilot', { at: [640, 300, 0] });
    return fly(table, 'straight-2');
  };

  it('picks a friend of lower skill at range 1-2', () => {
    expect(leading().options.filter((id) => id.startsWith('squadleader'))).toEqual(['squadleader:junior']);
  });

  it('gives it one free action now', () => {
    const table = leading().choose('squadleader:junior').choose('evade');
    expect(table.eventsOf('actionTaken').at(-1)).toMatchObject({ ship: 'junior', action: 'evade', free: true });
    expect([table.ship('junior').tokens.evade, table.phase]).toEqual([1, 'combat']);
  });

  it('is spent even if the friend declines', () => {
    const table = leading().choose('squadleader:junior').decline();
    expect([table.ship('junior').actionsTaken, table.phase]).toEqual([[], 'combat']);
  });
});
