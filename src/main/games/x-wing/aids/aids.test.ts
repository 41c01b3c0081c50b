import { describe, expect, it } from 'vitest';
import { crowdedTable } from '../testing/drivers';
import { presetTable, withLosses } from '../testing/preset-table';
import { scenario } from '../testing/scenario';
import { TIE, X_WING, Y_WING, aidsOf, near, roll } from '../testing/shorthand';

describe('the landing preview', () => {
  it('EX-8: is where the ship is then ejected to', () => {
    const game = scenario()
      .add('x', X_WING, { at: '6RM', shields: 0 })
      .add('above', TIE, { at: [1540, 460, 45] })
      .add('vader', 'darthvader', { at: '6IL' })
      .fight('vader');
    const { landing } = aidsOf(game).ships.x!;
    expect(landing).toEqual({ pose: near(1588.28, 450), origin: near(1550, 450), shifted: true, touching: ['above'] });
    game.attack('x', roll('hit blank', 'blank blank'));
    expect(game.ship('x')).toMatchObject({ pose: landing?.pose, touching: landing?.touching });
  });

  it('equals the real ejection on crowded tables, shifted or not', () => {
    const shifts = new Set<boolean>();
    for (let seed = 0; seed < 20; seed++) {
      const game = crowdedTable(seed);
      const victim = game.play.table.ships.find(({ side, slot }) => side === 'rebels' && slot);
      if (!victim) continue;
      const turret = `zone-${victim.slot!.zone}-turret`;
      Object.assign(victim, { pilot: Y_WING, shields: 0 });
      game.play.table.ships = game.play.table.ships.filter(({ id, slot }) => !slot || id === victim.id);
      game.play.secrets.chance.script = { red: [], green: [] };

      const { pose, touching, shifted } = aidsOf(game.fight(turret)).ships[victim.id]!.landing!;
      game.attack(victim.id, roll('hit', 'blank'));
      expect(game.ship(victim.id)).toMatchObject({ pose, touching });
      shifts.add(shifted);
    }
    expect(shifts).toEqual(new Set([true, false]));
  });

  it('is only for ships in the trench', () => {
    const game = scenario({ turrets: true })
      .add('x', X_WING, { at: [900, 450, 0] })
      .begin('planning');
    const { ships } = aidsOf(game);
    expect([ships.x?.landing, ships['zone-3-turret']?.landing]).toEqual([null, null]);
  });
});

describe('the roster', () => {
  it('TR-33: marks a trench turret as silent while an Imperial is in its zone', () => {
    const { ships } = aidsOf(scenario({ turrets: true }).add('tie', TIE, { at: '3IL' }).begin('planning'));
    expect(Object.keys(ships).filter((id) => ships[id]?.silent)).toEqual(['zone-3-turret']);
  });

  it('XW-6, TR-6: is in activation order', () => {
    const game = scenario()
      .add('vader', 'darthvader', { at: '1IL' })
      .add('wedge', 'wedgeantilles', { at: '1RL' })
      .add('tie', TIE, { at: '1IM' })
      .begin('planning');
    expect(aidsOf(game).order.filter((id) => id !== 'spare')).toEqual(['tie', 'wedge', 'vader']);
  });

  it('RU-4, RU-7, RU-8: says when each absent ship comes', () => {
    const { ships } = aidsOf(withLosses(presetTable(1), 'red-2', 'academy-10').begin('planning'));
    expect(['luke', 'red-2', 'han', 'academy-10', 'academy-15', 'vader'].map((id) => ships[id]?.arrival)).toEqual([
      null,
      'Destroyed',
      'Round 5 or 2 losses',
      'Returns next round',
      'Round 2',
      'Round 3',
    ]);
  });

  it('XW-20: says how far a ship fires outside its arc', () => {
    const { ships } = aidsOf(presetTable(1).begin('planning'));
    expect(['luke', 'gold-8', 'han', 'turret-a'].map((id) => ships[id]?.allRoundRange)).toEqual([0, 2, 3, 3]);
  });
});
