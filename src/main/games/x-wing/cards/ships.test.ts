import { describe, expect, it } from 'vitest';
import { allPilots, allUpgrades, slotsOf } from '../squads/legality';
import { PRESETS } from '../squads/presets';
import { scenario } from '../testing/scenario';
import { solo } from '../testing/tables';
import { allCards, pilot, upgrade } from './registry';
import { chassis } from './ships';

describe('ships', () => {
  it.each([
    ['wedgeantilles', 'small', 3, 2, 3, 2, ['focus', 'lock']],
    ['hortonsalm', 'small', 2, 1, 5, 3, ['focus', 'lock']],
    ['tychocelchu', 'small', 2, 3, 2, 2, ['boost', 'evade', 'focus', 'lock']],
    ['hansolo', 'large', 3, 1, 8, 5, ['focus', 'lock']],
    ['howlrunner', 'small', 2, 3, 3, 0, ['barrel-roll', 'evade', 'focus']],
    ['darthvader', 'small', 2, 3, 3, 2, ['barrel-roll', 'evade', 'focus', 'lock']],
    ['soontirfel', 'small', 3, 3, 3, 0, ['barrel-roll', 'boost', 'evade', 'focus']],
    ['bobafett', 'large', 3, 2, 6, 4, ['evade', 'focus', 'lock']],
    ['outerrimsmuggler', 'large', 2, 1, 6, 4, ['focus', 'lock']],
  ])('%s has the printed figures and action bar', (id, base, attack, agility, hull, shields, actions) => {
    expect(solo(id).begin('planning').ship('a')).toMatchObject({ base, attack, agility, hull, shields });
    expect(chassis[pilot(id).chassis].actions.toSorted()).toEqual(actions);
  });

  it.each([
    ['wedgeantilles', '1G 2G 3W 4W', '1G 2W 3W', '2W 3W', '4R', 15],
    ['hortonsalm', '1G 2G 3W 4R', '1W 2W 3W', '2W 3R', '4R', 15],
    ['tychocelchu', '2G 3G 4G 5G', '2G 3W', '1W 2G 3W', '3R 5R', 16],
    ['hansolo', '1G 2G 3W 4W', '1G 2W 3W', '1W 2W', '3R 4R', 16],
    ['howlrunner', '2G 3G 4W 5W', '2G 3W', '1W 2W 3W', '3R 4R', 16],
    ['darthvader', '2G 3G 4W 5W', '1G 2W 3W', '2W 3W', '4R', 15],
    ['soontirfel', '2G 3G 4G 5W', '2G 3W', '1W 2G 3W', '3R 5R', 16],
    ['bobafett', '1G 2G 3W 4W', '1G 2W 3W', '2W 3W', '3R 4R', 16],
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
  it('are of 41 pilots and 39 upgrades', () => {
    expect([allPilots().length, allUpgrades().length]).toEqual([41, 39]);
  });

  it.each([
    ['wedgeantilles', 'xwing', true, 9, 29, 'Elite Torpedo Astromech'],
    ['lukeskywalker', 'xwing', true, 8, 28, 'Elite Torpedo Astromech'],
    ['garvendreis', 'xwing', true, 6, 26, 'Torpedo Astromech'],
    ['biggsdarklighter', 'xwing', true, 5, 25, 'Torpedo Astromech'],
    ['redsquadronpilot', 'xwing', false, 4, 23, 'Torpedo Astromech'],
    ['rookiepilot', 'xwing', false, 2, 21, 'Torpedo Astromech'],
    ['hortonsalm', 'ywing', true, 8, 25, 'Turret Torpedo Torpedo Astromech'],
    ['dutchvander', 'ywing', true, 6, 23, 'Turret Torpedo Torpedo Astromech'],
    ['graysquadronpilot', 'ywing', false, 4, 20, 'Turret Torpedo Torpedo Astromech'],
    ['goldsquadronpilot', 'ywing', false, 2, 18, 'Turret Torpedo Torpedo Astromech'],
    ['tychocelchu', 'awing', true, 8, 26, 'Elite Missile'],
    ['arvelcrynyd', 'awing', true, 6, 23, 'Missile'],
    ['greensquadronpilot', 'awing', false, 3, 19, 'Elite Missile'],
    ['prototypepilot', 'awing', false, 1, 17, 'Missile'],
    ['hansolo', 'yt1300', true, 9, 46, 'Elite Missile Crew Crew'],
    ['landocalrissian', 'yt1300', true, 7, 44, 'Elite Missile Crew Crew'],
    ['chewbacca', 'yt1300', true, 5, 42, 'Elite Missile Crew Crew'],
    ['outerrimsmuggler', 'yt1300', false, 1, 27, 'Crew Crew'],
    ['howlrunner', 'tiefighter', true, 8, 18, 'Elite'],
    ['maulermithel', 'tiefighter', true, 7, 17, 'Elite'],
    ['backstabber', 'tiefighter', true, 6, 16, ''],
    ['darkcurse', 'tiefighter', true, 6, 16, ''],
    ['wingedgundark', 'tiefighter', true, 5, 15, ''],
    ['nightbeast', 'tiefighter', true, 5, 15, ''],
    ['blacksquadronpilot', 'tiefighter', false, 4, 14, 'Elite'],
    ['obsidiansquadronpilot', 'tiefighter', false, 3, 13, ''],
    ['academypilot', 'tiefighter', false, 1, 12, ''],
    ['darthvader', 'tieadvanced', true, 9, 29, 'Elite Missile'],
    ['maarekstele', 'tieadvanced', true, 7, 27, 'Elite Missile'],
    ['stormsquadronpilot', 'tieadvanced', false, 4, 23, 'Missile'],
    ['tempestsquadronpilot', 'tieadvanced', false, 2, 21, 'Missile'],
    ['soontirfel', 'tieinterceptor', true, 9, 27, 'Elite'],
    ['turrphennir', 'tieinterceptor', true, 7, 25, 'Elite'],
    ['felswrath', 'tieinterceptor', true, 5, 23, ''],
    ['sabersquadronpilot', 'tieinterceptor', false, 4, 21, 'Elite'],
    ['avengersquadronpilot', 'tieinterceptor', false, 3, 20, ''],
    ['alphasquadronpilot', 'tieinterceptor', false, 1, 18, ''],
    ['bobafett', 'firespray31', true, 8, 39, 'Elite Cannon Bomb Crew Missile'],
    ['kathscarlet', 'firespray31', true, 7, 38, 'Elite Cannon Bomb Crew Missile'],
    ['krassistrelix', 'firespray31', true, 5, 36, 'Cannon Bomb Crew Missile'],
    ['bountyhunter', 'firespray31', false, 3, 33, 'Cannon Bomb Crew Missile'],
  ])('pilot %s', (id, ship, unique, printedSkill, points, slots) => {
    expect(pilot(id)).toMatchObject({ chassis: ship, unique, printedSkill, points });
    expect(slotsOf({ pilot: id, upgrades: [] }).join(' ')).toBe(`${slots} Modification Title`.trim());
  });

  it.each([
    ['daredevil', 'Elite', false, 3, '', ''],
    ['deadeye', 'Elite', false, 1, '', ''],
    ['determination', 'Elite', false, 1, '', ''],
    ['drawtheirfire', 'Elite', false, 1, '', ''],
    ['elusiveness', 'Elite', false, 2, '', ''],
    ['experthandling', 'Elite', false, 2, '', ''],
    ['expose', 'Elite', false, 4, '', ''],
    ['marksmanship', 'Elite', false, 3, '', ''],
    ['pushthelimit', 'Elite', false, 3, '', ''],
    ['squadleader', 'Elite', true, 2, '', ''],
    ['swarmtactics', 'Elite', false, 2, '', ''],
    ['veteraninstincts', 'Elite', false, 1, '', ''],
    ['r2astromech', 'Astromech', false, 1, '', ''],
    ['r2d2', 'Astromech', true, 4, '', ''],
    ['r2f2', 'Astromech', true, 3, '', ''],
    ['r5astromech', 'Astromech', false, 1, '', ''],
    ['r5d8', 'Astromech', true, 3, '', ''],
    ['r5k6', 'Astromech', true, 2, '', ''],
    ['protontorpedoes', 'Torpedo', false, 4, '4 at 2-3', ''],
    ['assaultmissiles', 'Missile', false, 5, '4 at 2-3', ''],
    ['clustermissiles', 'Missile', false, 4, '3 at 1-2', ''],
    ['concussionmissiles', 'Missile', false, 4, '4 at 2-3', ''],
    ['homingmissiles', 'Missile', false, 5, '4 at 2-3', ''],
    ['ioncannonturret', 'Turret', false, 5, '3 at 1-2', ''],
    ['heavylasercannon', 'Cannon', false, 7, '4 at 2-3', ''],
    ['ioncannon', 'Cannon', false, 3, '3 at 1-3', ''],
    ['proximitymines', 'Bomb', false, 3, '', ''],
    ['seismiccharges', 'Bomb', false, 2, '', ''],
    ['chewbaccacrew', 'Crew', true, 4, '', 'rebels'],
    ['gunner', 'Crew', false, 5, '', ''],
    ['lukeskywalkercrew', 'Crew', true, 7, '', 'rebels'],
    ['mercenarycopilot', 'Crew', false, 2, '', ''],
    ['niennunb', 'Crew', true, 1, '', 'rebels'],
    ['weaponsengineer', 'Crew', false, 3, '', ''],
    ['engineupgrade', 'Modification', false, 4, '', ''],
    ['shieldupgrade', 'Modification', false, 4, '', ''],
    ['stealthdevice', 'Modification', false, 3, '', ''],
    ['millenniumfalcon', 'Title', true, 1, '', 'yt1300'],
    ['slavei', 'Title', true, 0, '', 'firespray31'],
  ])('upgrade %s', (id, ...printed) => {
    const { slot, unique = false, points, weapon, only } = upgrade(id);
    const guns = weapon ? `${weapon.dice} at ${weapon.minRange}-${weapon.maxRange}` : '';
    expect([slot, unique, points, guns, only?.side ?? only?.chassis ?? '']).toEqual(printed);
  });

  it.each([
    ['luke', 100, 5],
    ['wedge', 106, 5],
    ['garven', 102, 5],
    ['han', 56, 0],
    ['tie', 64, 0],
    ['vader', 67, 0],
  ] as const)('the %s squad costs %i, with %i free torpedoes', (squad, points, torpedoes) => {
    const ids = PRESETS[squad].ships.flatMap((ship) => [ship.pilot, ...ship.upgrades]);
    const paid = [...allCards().values()].flatMap((held) =>
      held.type === 'damage' || held.id === 'protontorpedoes'
        ? []
        : ids.filter((id) => id === held.id).map(() => held.points),
    );
    expect(paid.reduce((sum, cost) => sum + cost)).toBe(points);
    expect(ids.filter((id) => id === 'protontorpedoes')).toHaveLength(torpedoes);
  });
});
