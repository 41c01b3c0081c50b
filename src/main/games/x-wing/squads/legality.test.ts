import { describe, expect, it } from 'vitest';
import { rebel, squadOf } from '../testing/custom-tables';
import { canAttackPort, checkCardsExist, verdictOn } from './legality';

describe('TR-42: points', () => {
  it('are counted as printed, and with torpedoes free', () => {
    const ywings = squadOf('rebels', ...Array(4).fill('hortonsalm protontorpedoes protontorpedoes'));
    expect(verdictOn(ywings)).toMatchObject({ points: 132, scenarioPoints: 100 });
  });

  it('may reach 100 for the Rebels and 70 for the Imperials', () => {
    expect(verdictOn(squadOf('rebels', ...Array(4).fill('graysquadronpilot ioncannonturret'))).problems).toEqual([]);
    expect(verdictOn(squadOf('imperials', ...Array(5).fill('blacksquadronpilot'))).problems).toEqual([]);
    expect(verdictOn(squadOf('imperials', ...Array(6).fill('academypilot'))).problems).toEqual([
      'The squad is 2 points over the limit of 70 for an Imperial seat.',
    ]);
  });
});

describe('XW-37', () => {
  it.each([
    ['rebels', [], 'no ships'],
    ['rebels', ['academypilot'], 'Academy Pilot is not a Rebel pilot'],
    ['rebels', ['rookiepilot pushthelimit'], 'no Elite slot, for Push the Limit'],
    ['rebels', ['rookiepilot shieldupgrade stealthdevice'], 'only 1 Modification slot'],
    ['rebels', ['outerrimsmuggler homingmissiles'], 'no Missile slot'],
    ['rebels', ['rookiepilot millenniumfalcon'], 'only for a YT-1300'],
    ['rebels', ['lukeskywalker', 'hansolo lukeskywalkercrew'], 'Luke Skywalker is unique'],
    ['rebels', ['chewbacca chewbaccacrew'], 'Chewbacca is unique'],
    ['rebels', ['rookiepilot r2d2', 'rookiepilot r2d2'], 'R2-D2 is unique'],
    ['imperials', ['bountyhunter niennunb'], 'only for a Rebel ship'],
    ['imperials', ['bountyhunter protontorpedoes'], 'no Torpedo slot'],
  ])('%s %j: %s', (side, lines, problem) => {
    expect(verdictOn(squadOf(side, ...lines)).problems).toEqual([expect.stringContaining(problem)]);
  });

  it('lets Slave I carry a torpedo, and a ship two of one card', () => {
    expect(verdictOn(squadOf('imperials', 'bountyhunter slavei protontorpedoes')).problems).toEqual([]);
    expect(verdictOn(squadOf('rebels', 'hansolo mercenarycopilot mercenarycopilot')).problems).toEqual([]);
  });

  it.each(['turbolaser', 'r2d2', 'rookiepilot directhit', 'rookiepilot nothing'])(
    'refuses "%s" as no such card',
    (line) => {
      expect(() => checkCardsExist(squadOf('rebels', line))).toThrow(/There is no/);
    },
  );
});

describe('RU-9', () => {
  it('counts a torpedo only on a small ship', () => {
    const lines = ['rookiepilot protontorpedoes', 'rookiepilot', 'bountyhunter slavei protontorpedoes'];
    expect(rebel(...lines).ships.map(canAttackPort)).toEqual([true, false, false]);
  });
});
