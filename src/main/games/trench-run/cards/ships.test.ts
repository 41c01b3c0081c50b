import { describe, expect, it } from 'vitest';
import { scenario } from '../testing/scenario';
import { FALCON, TIE, VADER, XWING, YWING, solo } from '../testing/tables';
import { allCards, card, pilot } from './registry';
import { chassis } from './ships';
import { SQUADS } from './squads';

describe('ships', () => {
  it.each([
    [XWING, 'small', 3, 2, 3, 2, ['focus', 'lock']],
    [YWING, 'small', 2, 1, 5, 3, ['focus', 'lock']],
    [FALCON, 'large', 3, 1, 8, 5, ['focus', 'lock']],
    [TIE, 'small', 2, 3, 3, 0, ['barrel-roll', 'evade', 'focus']],
    [VADER, 'small', 2, 3, 3, 2, ['barrel-roll', 'evade', 'focus', 'lock']],
  ])('%s has the printed figures and action bar', (id, base, attack, agility, hull, shields, actions) => {
    expect(solo(id).begin('planning').ship('a')).toMatchObject({ base, attack, agility, hull, shields });
    expect(chassis[pilot(id).chassis].actions.toSorted()).toEqual(actions);
  });

  it.each([
    [XWING, '1G 2G 3W 4W', '1G 2W 3W', '2W 3W', '4R', 15],
    [YWING, '1G 2G 3W 4R', '1W 2W 3W', '2W 3R', '4R', 15],
    [FALCON, '1G 2G 3W 4W', '1G 2W 3W', '1W 2W', '3R 4R', 16],
    [TIE, '2G 3G 4W 5W', '2G 3W', '1W 2W 3W', '3R 4R', 16],
    [VADER, '2G 3G 4W 5W', '1G 2W 3W', '2W 3W', '4R', 15],
  ])('%s is offered the printed dial', (id, straight, bank, turn, kTurn, entries) => {
    const offered = scenario()
      .add('a', id, { at: [700, 200, 0] })
      .begin('planning').decision.options;
    const row = (bearing: string) =>
      offered
        .filter(({ dial }) => dial!.startsWith(bearing))
        .map(({ dial, detail }) => `${dial!.at(-1)}${detail![0]!.toUpperCase()}`)
        .join(' ');
    const rows = ['straight', 'bank-left', 'bank-right', 'turn-left', 'turn-right', 'k-turn'].map(row);
    expect(rows).toEqual([straight, bank, bank, turn, turn, kTurn]);
    expect(offered).toHaveLength(entries);
  });
});

describe('printed figures of the cards', () => {
  it.each([
    ['wedgeantilles', 'xwing', true, 9, 29],
    ['lukeskywalker', 'xwing', true, 8, 28],
    ['garvendreis', 'xwing', true, 6, 26],
    ['biggsdarklighter', 'xwing', true, 5, 25],
    ['redsquadronpilot', 'xwing', false, 4, 23],
    ['dutchvander', 'ywing', true, 6, 23],
    ['goldsquadronpilot', 'ywing', false, 2, 18],
    ['hansolo', 'yt1300', true, 9, 46],
    ['maulermithel', 'tiefighter', true, 7, 17],
    ['backstabber', 'tiefighter', true, 6, 16],
    ['blacksquadronpilot', 'tiefighter', false, 4, 14],
    ['academypilot', 'tiefighter', false, 1, 12],
    ['darthvader', 'tieadvanced', true, 9, 29],
  ])('pilot %s', (id, ship, unique, printedSkill, points) => {
    expect(pilot(id)).toMatchObject({ chassis: ship, unique, printedSkill, points });
  });

  it.each([
    ['determination', 'Elite', 1],
    ['drawtheirfire', 'Elite', 1],
    ['experthandling', 'Elite', 2],
    ['marksmanship', 'Elite', 3],
    ['squadleader', 'Elite', 2],
    ['r2astromech', 'Astromech', 1],
    ['r2d2', 'Astromech', 4],
    ['r2f2', 'Astromech', 3],
    ['r5d8', 'Astromech', 3],
    ['r5k6', 'Astromech', 2],
    ['protontorpedoes', 'Torpedo', 4],
    ['ioncannonturret', 'Turret', 5],
    ['chewbaccacrew', 'Crew', 4],
    ['engineupgrade', 'Modification', 4],
    ['millenniumfalcon', 'Title', 1],
  ])('upgrade %s', (id, slot, points) => {
    expect(card(id)).toMatchObject({ type: 'upgrade', slot, points });
  });

  it.each([
    ['luke', 100, 5],
    ['wedge', 106, 5],
    ['garven', 102, 5],
    ['han', 56, 0],
    ['tie', 64, 0],
    ['vader', 67, 0],
  ] as const)('the %s squad costs %i, with %i free torpedoes', (squad, points, torpedoes) => {
    const ids = SQUADS[squad].ships.flatMap((ship) => [ship.pilot, ...ship.upgrades]);
    const paid = [...allCards().values()].flatMap((held) =>
      held.type === 'damage' || held.id === 'protontorpedoes'
        ? []
        : ids.filter((id) => id === held.id).map(() => held.points),
    );
    expect(paid.reduce((sum, cost) => sum + cost)).toBe(points);
    expect(ids.filter((id) => id === 'protontorpedoes')).toHaveLength(torpedoes);
  });
});
