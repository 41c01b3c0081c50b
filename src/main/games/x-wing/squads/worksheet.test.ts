import type { Side } from '@shared/play';
import { describe, expect, it } from 'vitest';
import { squadOf } from '../testing/custom-tables';
import { catalogue } from './catalogue';
import { verdictOn } from './legality';
import { worksheetFor } from './worksheet';

const sheetOf = (side: Side, ...ships: string[]) => worksheetFor(1, squadOf(side, ...ships));

type Sheet = ReturnType<typeof sheetOf>;
const reasons = (candidates: Sheet['recruits'] | null) =>
  Object.fromEntries(candidates!.map(({ id, whyNot }) => [id, whyNot]));
const offered = ({ ships }: Sheet, ship: number, slot: string) =>
  reasons(ships[ship]!.slots.find((row) => row.slot === slot)!.candidates);

describe('the catalogue', () => {
  it('has 8 ships, 41 pilots and 39 upgrades', () => {
    const { ships, pilots, upgrades } = catalogue();
    expect([ships, pilots, upgrades].map((cards) => Object.keys(cards).length)).toEqual([8, 41, 39]);
  });

  it('makes Proton Torpedoes free, and nothing else', () => {
    const changed = Object.values(catalogue().upgrades).filter(({ cost, points }) => cost !== points);
    expect(changed).toMatchObject([{ id: 'protontorpedoes', cost: 0, points: 4, weapon: 'Attack 4, range 2–3' }]);
  });

  it('gives a pilot’s own figures where they differ from the ship’s', () => {
    const { outerrimsmuggler, hansolo } = catalogue().pilots;
    expect(outerrimsmuggler!.stats).toEqual({ skill: 1, attack: 2, agility: 1, hull: 6, shields: 4 });
    expect(hansolo!.stats).toEqual({ skill: 9, attack: 3, agility: 1, hull: 8, shields: 5 });
  });

  it('has the six preset squads, of which Wedge’s and Garven’s are over the limit', () => {
    const verdicts = catalogue().presets.map((squad) => verdictOn(squad).problems.join());
    expect(verdicts).toEqual([
      '',
      expect.stringContaining('6 points over'),
      expect.stringContaining('2 points over'),
      '',
      '',
      '',
    ]);
  });
});

describe('a worksheet', () => {
  it('shows figures as upgrades change them', () => {
    const [bare, fitted, quick] = sheetOf(
      'rebels',
      'rookiepilot',
      'lukeskywalker veteraninstincts shieldupgrade r2astromech',
      'rookiepilot engineupgrade',
    ).ships;
    const turn = ({ dial }: NonNullable<typeof bare>) =>
      dial.find(({ maneuver }) => maneuver.bearing === 'turn-left' && maneuver.speed === 2)!.difficulty;
    expect(fitted!.stats).toEqual({ skill: 10, attack: 3, agility: 2, hull: 3, shields: 3 });
    expect([turn(bare!), turn(fitted!)]).toEqual(['white', 'green']);
    expect(quick!.actions).toEqual(['Focus', 'Target lock', 'Boost']);
  });

  it('bars a unique name that is in use, except in the place that it holds', () => {
    const sheet = sheetOf('rebels', 'lukeskywalker r2d2', 'rookiepilot', 'outerrimsmuggler');
    expect(offered(sheet, 0, 'Astromech').r2d2).toBeNull();
    expect(offered(sheet, 1, 'Astromech').r2d2).toBe('R2-D2 is unique, and is already in the squad.');
    expect(offered(sheet, 2, 'Crew').lukeskywalkercrew).toContain('unique');
    expect(sheet.ships.map(({ pilots }) => reasons(pilots).lukeskywalker === null)).toEqual([true, false, false]);
  });

  it('bars a card for another side or another ship', () => {
    const sheet = sheetOf('imperials', 'bountyhunter');
    expect(offered(sheet, 0, 'Crew').chewbaccacrew).toContain('only for a Rebel ship');
    expect(offered(sheet, 0, 'Title')).toEqual({ slavei: null, millenniumfalcon: expect.stringContaining('YT-1300') });
    expect(reasons(sheet.recruits)).not.toHaveProperty('rookiepilot');
  });

  it('allows exactly the limit, and says by how much more would pass it', () => {
    const { recruits } = sheetOf('imperials', 'darthvader', 'backstabber', 'obsidiansquadronpilot');
    expect(reasons(recruits)).toMatchObject({
      academypilot: null,
      obsidiansquadronpilot: 'It would put the squad 1 point over the limit.',
    });
  });

  it('lets a squad over the limit swap down, and take free torpedoes', () => {
    const sheet = sheetOf('rebels', ...Array(5).fill('redsquadronpilot'));
    expect(reasons(sheet.ships[0]!.pilots)).toMatchObject({
      rookiepilot: null,
      biggsdarklighter: 'It would put the squad 17 points over the limit.',
    });
    expect(offered(sheet, 0, 'Torpedo').protontorpedoes).toBeNull();
  });

  it('keeps a torpedo in sight when Slave I is taken off', () => {
    const torpedo = (ship: string) => sheetOf('imperials', ship).ships[0]!.slots.find(({ slot }) => slot === 'Torpedo');
    expect(torpedo('bountyhunter protontorpedoes slavei')!.held).toEqual({
      id: 'protontorpedoes',
      place: 0,
      whyNot: null,
    });
    expect(torpedo('bountyhunter protontorpedoes')).toEqual({
      slot: 'Torpedo',
      held: { id: 'protontorpedoes', place: 0, whyNot: 'Bounty Hunter has no Torpedo slot.' },
      candidates: null,
    });
  });

  it('gives every upgrade a row, and marks each that is not allowed', () => {
    const { ships } = sheetOf('imperials', 'rookiepilot slavei r2d2 r2astromech gunner');
    expect(ships[0]!.pilot.whyNot).toBe('Rookie Pilot flies for the other side.');
    expect(ships[0]!.slots.flatMap(({ held }) => (held ? [[held.place, held.whyNot]] : []))).toEqual([
      [1, null],
      [0, expect.stringContaining('only for a Firespray')],
      [2, 'Rookie Pilot has no free Astromech slot.'],
      [3, 'Rookie Pilot has no Crew slot.'],
    ]);
  });

  it('offers a Title only to a ship that has one', () => {
    const { ships } = sheetOf('rebels', 'rookiepilot', 'outerrimsmuggler');
    expect(ships.map(({ slots }) => slots.map(({ slot }) => slot))).toEqual([
      ['Torpedo', 'Astromech', 'Modification'],
      ['Crew', 'Crew', 'Modification', 'Title'],
    ]);
  });

  it('advises Rebels who cannot attack the port', () => {
    const sheets = [
      sheetOf('rebels', 'rookiepilot'),
      sheetOf('rebels', 'rookiepilot protontorpedoes'),
      sheetOf('imperials', 'academypilot'),
    ];
    expect(sheets.map(({ advice }) => advice.length)).toEqual([1, 0, 0]);
  });

  it.each([
    sheetOf('rebels', 'lukeskywalker r2d2', 'chewbacca gunner', 'goldsquadronpilot'),
    sheetOf('imperials', 'kathscarlet slavei', 'darthvader'),
  ])('allows a change exactly when it leaves a legal squad legal: $pilots', (sheet) => {
    const { squad } = sheet;
    expect(sheet.problems).toEqual([]);
    for (const [index, member] of squad.ships.entries()) {
      for (const { held, candidates } of sheet.ships[index]!.slots) {
        for (const { id, whyNot } of candidates!) {
          const upgrades = held ? member.upgrades.with(held.place, id) : [...member.upgrades, id];
          const { problems } = verdictOn({ ...squad, ships: squad.ships.with(index, { ...member, upgrades }) });
          expect([id, whyNot === null]).toEqual([id, problems.length === 0]);
        }
      }
    }
  });
});
