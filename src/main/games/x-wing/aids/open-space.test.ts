// Previews, odds and standing orders among asteroids, and the aids for objectives. Ship `a` is at (700, 300, 0).
import type { Answers, Question } from '@shared/x-wing/aids';
import type { Objective } from '@shared/x-wing/mission';
import type { Dial } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { trenchRun as rules } from '..';
import { exactly, oddsAgainst } from '../odds/testing/shown';
import { orders } from '../orders';
import { preselect } from '../preselect';
import { bareTable, inSpace, rock, withObjectives } from '../testing/open-space';
import { withLosses } from '../testing/preset-table';
import { scenario, type Scenario } from '../testing/scenario';
import {
  FALCON,
  TIE,
  VADER,
  X_WING,
  aidsOf,
  blanks,
  faces,
  fireAtPort,
  inWords,
  warningOn,
  warningsOf,
} from '../testing/shorthand';
import { duel, fly, openTable, shoot, solo, takeAim } from '../testing/tables';

const ON_PATH = rock([760, 800], [280, 320]);
const AT_END = rock([890, 930], [280, 320]);
const BETWEEN = rock([780, 810], [270, 330]);
const ON_ONE = 'It ends on an asteroid, and cannot attack from there.';

const ask = <Q extends Question>(game: Scenario, question: Q) =>
  rules.answer(game.view('rebels'), game.decisions, question) as Answers[Q['type']];
const previewOf = (game: Scenario, dial: Dial) => aidsOf(game).dials.a!.find((preview) => preview.dial === dial)!;
const selected = (game: Scenario) => preselect(game.view(), game.decision)[0];
const leaving = (side, edge = 'right'): Objective[] => [
  { type: 'leave', side, ships: ['a'], count: 1, edge } as Objective,
];

describe('a dial', () => {
  it('warns of each strike, with the asteroids, in the plan and in its reach too', () => {
    const game = inSpace(solo(X_WING), [AT_END, ON_PATH]).begin('planning');
    const expected = {
      asteroids: [1, 0],
      endsOnAsteroid: true,
      fatal: false,
      warnings: [
        { reason: 'It strikes 2 asteroids: no action, and a 75% chance of damage.', rule: 'DF-14' },
        { reason: ON_ONE, rule: 'DF-24' },
      ],
    };
    expect(previewOf(game, 'straight-4')).toMatchObject(expected);
    expect(ask(game, { type: 'plan', dials: { a: 'straight-4' } }).a).toMatchObject(expected);
    expect(ask(game, { type: 'reach', ship: 'a' }).find(({ dial }) => dial === 'straight-4')).toMatchObject(expected);
    expect(warningsOf(game, 'a', 'straight-3')).toEqual([
      'It strikes an asteroid: no action, and a 50% chance of damage.',
    ]);
  });

  it('strikes just what it said that it would, whichever is flown', () => {
    const table = () => inSpace(solo(X_WING), [rock([770, 800], [320, 350]), rock([790, 820], [270, 300]), AT_END]);
    const previews = aidsOf(table().begin('planning')).dials.a!;
    for (const { dial, asteroids, endsOnAsteroid } of previews) {
      const [event] = fly(table().dice({ red: faces(blanks(3)) }), dial).eventsOf('struckAsteroids');
      expect([event?.asteroids, event?.isOn], dial).toEqual([asteroids, endsOnAsteroid]);
    }
    expect(new Set(previews.map(({ asteroids }) => asteroids?.length)).size).toBeGreaterThan(2);
  });

  it('says when the roll could destroy the ship, and when Stunned Pilot will', () => {
    const frail = (kit) => inSpace(solo({ pilot: X_WING, shields: 0, ...kit }), [AT_END]).begin('planning');
    expect(warningsOf(frail({ faceDown: 2 }), 'a', 'straight-4')[0]).toContain(
      '50% chance of damage, which could destroy it.',
    );
    expect(previewOf(frail({ faceDown: 1, faceUp: ['stunnedpilot'] }), 'straight-4').fatal).toBe(true);
  });

  it.each([
    [{ shields: 0, faceDown: 1 }, [AT_END], true],
    [{ shields: 0 }, [AT_END], false],
    [{ shields: 1, faceDown: 2 }, [AT_END], false],
    [{ shields: 0 }, [AT_END, ON_PATH], true],
    [{ shields: 1 }, [AT_END, ON_PATH], false],
    [{ shields: 0, faceUp: ['stunnedpilot'] }, [ON_PATH], true],
    [{ shields: 1, faceUp: ['stunnedpilot'] }, [AT_END], true],
  ])('says that it could be destroyed just when crits would do it, case %#', (kit, rocks, isLost) => {
    const table = () => inSpace(solo({ pilot: X_WING, ...kit }), rocks);
    expect(warningsOf(table().begin('planning'), 'a', 'straight-4')[0].includes('could destroy it')).toBe(isLost);
    const unlucky = table()
      .dice({ red: faces('crit crit') })
      .deck('rebels', 'directhit', 'directhit');
    expect(fly(unlucky, 'straight-4').ship('a').area === 'destroyed').toBe(isLost);
  });

  it('warns of an asteroid beyond a ship that may have moved away', () => {
    const game = inSpace(solo(X_WING).add('d', TIE, { at: [870, 300, 0] }), [rock([900, 930], [280, 320])]).begin(
      'planning',
    );
    expect(warningsOf(game, 'a', 'straight-4')).toEqual([
      'It bumps d, unless that moves away first.',
      'If nothing stops it, it strikes an asteroid.',
    ]);
  });

  it('that gets away is shown as that, and one off another edge as fatal', () => {
    const game = withObjectives(openTable().add('a', X_WING, { at: [1650, 90, 0] }), leaving('rebels')).begin(
      'planning',
    );
    const away = { escapes: 'right', fatal: false, warnings: [], note: 'It gets away by the right edge.' };
    expect(previewOf(game, 'straight-4')).toMatchObject(away);
    expect(ask(game, { type: 'reach', ship: 'a' }).find(({ dial }) => dial === 'straight-4')).toMatchObject(away);
    expect(previewOf(game, 'turn-right-3')).toMatchObject({ fatal: true, warnings: [{ rule: 'XW-16' }] });
  });

  it('that exits the trench under an asteroid says so', () => {
    const game = scenario().add('a', X_WING, { at: '3RM' });
    game.play.table.asteroids = [rock([935, 965], [435, 465])];
    expect(warningsOf(game.begin('planning'), 'a', 'exit')).toEqual([ON_ONE]);
    expect(inWords(aidsOf(game).ships.a!.landingWarnings)).toEqual([ON_ONE]);
  });
});

describe('other moves', () => {
  const daredevil = { pilot: 'lukeskywalker', upgrades: ['daredevil'] };

  it('a Daredevil turn warns of its strike, which costs no action', () => {
    const game = fly(inSpace(solo(daredevil), [rock([860, 890], [345, 375])]), 'straight-2');
    const { options } = ask(game, { type: 'moves' });
    expect(options['daredevil:left']).toMatchObject({ asteroids: [0], endsOnAsteroid: true });
    expect(inWords(options['daredevil:left']!.warnings)).toEqual([
      'It strikes an asteroid: a 50% chance of damage.',
      ON_ONE,
    ]);
    expect(options['daredevil:right']?.warnings).toEqual([]);
  });

  it('a Daredevil turn that gets away has no warning', () => {
    const game = fly(
      withObjectives(
        openTable().add('a', daredevil.pilot, { at: [1650, 300, 0], upgrades: daredevil.upgrades }),
        leaving('rebels'),
      ),
      'straight-2',
    );
    expect([
      warningOn(game, 'daredevil:left'),
      ask(game, { type: 'moves' }).options['daredevil:left']?.escapes,
    ]).toEqual([undefined, 'right']);
    expect(game.choose('daredevil:left').ship('a').area).toBe('escaped');
  });

  it('a roll names the asteroid that bars it', () => {
    const game = fly(inSpace(solo(TIE), [AT_END, rock([805, 835], [365, 395])]), 'straight-2');
    expect(ask(game, { type: 'roll', ship: 'a', side: 'left', offset: 0 })).toMatchObject({
      refusal: { rule: 'DF-21' },
      asteroids: [1],
    });
    expect(ask(game, { type: 'roll', ship: 'a', side: 'right', offset: 0 }).refusal).toBeNull();
  });

  it("Boba's switch is previewed, and is preselected only to miss an asteroid", () => {
    const boba = (dial: Dial) => fly(inSpace(solo('bobafett'), [rock([850, 880], [350, 380])]), dial);
    const { options, revealed } = ask(boba('bank-right-2'), { type: 'moves', revealed: 'bank-right-2' });
    expect([options.bobafett?.asteroids, options.bobafett?.warnings[0]?.rule, revealed?.warnings]).toEqual([
      [0],
      'DF-14',
      [],
    ]);
    expect([selected(boba('bank-right-2')), selected(boba('bank-left-2'))]).toEqual(['decline', 'bobafett']);
  });

  it('Boba is preselected to get away, and never to turn back', () => {
    const boba = (dial: Dial) =>
      fly(withObjectives(openTable().add('a', 'bobafett', { at: [700, 800, 0] }), leaving('imperials', 'top')), dial);
    expect([selected(boba('bank-right-3')), selected(boba('bank-left-3'))]).toEqual(['bobafett', 'decline']);
  });
});

describe('a shot', () => {
  const measured = (game: Scenario) => ask(game, { type: 'shot', from: 'a', to: 'd' });

  it('is measured as obstructed, before it is declared and after', () => {
    const game = () => inSpace(duel({ pilot: X_WING, focus: 1 }, TIE), [rock([100, 130], [100, 130]), BETWEEN]);
    const expected = { label: 'Range 2 · 150 mm · obstructed', obstructedBy: [1], refusal: null };
    expect(measured(takeAim(game()))).toMatchObject(expected);
    expect(measured(shoot(game(), 'focus blank blank', ''))).toMatchObject(expected);
  });

  it('is measured along the clear line, where there is one', () => {
    const shown = measured(takeAim(inSpace(duel(X_WING, TIE), [rock([780, 810], [270, 315])])));
    expect([shown?.label, shown?.obstructedBy, shown!.span!.from.y >= 315]).toEqual([
      'Range 2 · 150 mm',
      undefined,
      true,
    ]);
  });

  it('from an asteroid is refused, and the ship is marked', () => {
    const game = takeAim(inSpace(duel(X_WING, TIE), [rock([685, 715], [285, 315])]));
    expect(measured(game)?.refusal?.rule).toBe('DF-24');
    expect(aidsOf(game).ships.a).toMatchObject({
      isOnAsteroid: true,
      conditions: ['On an asteroid: it cannot attack'],
    });
  });

  it('has the odds of one more defence die', () => {
    const obstructed = oddsAgainst(takeAim(inSpace(duel(X_WING, VADER), [BETWEEN])));
    expect(obstructed.damage).toEqual(oddsAgainst(takeAim(inSpace(duel(X_WING, VADER, 3)))).damage.map(exactly));
    expect(obstructed.mean).toBeLessThan(oddsAgainst(takeAim(inSpace(duel(X_WING, VADER)))).mean);
  });

  it('is preselected at the target that is in the clear', () => {
    const pair = (y: number) =>
      takeAim(inSpace(duel(FALCON, TIE).add('e', TIE, { at: [490, 300, 0] }), [rock([y, y + 30], [270, 330])]));
    expect([selected(pair(780)), selected(pair(560))]).toEqual(['primary:e', 'primary:d']);
  });

  it('at a port that is not there is refused', () => {
    const game = takeAim(inSpace(duel(X_WING, TIE)));
    for (const type of ['shot', 'ruler'] as const)
      expect(() => ask(game, { type, from: 'a', to: 'port' })).toThrow('This table has no exhaust port.');
  });
});

describe('standing orders', () => {
  const review = (game: Scenario, ship: string) =>
    orders.review(game.view('imperials'), game.decisions, { tie1: { focus: [ship] } }, false);

  it('stop for an asteroid ahead, if the ship could move aside', () => {
    expect(review(fly(inSpace(solo(TIE), [AT_END]), 'straight-2'), 'a')).toMatchObject({
      moves: {},
      report: { paused: { a: 'An asteroid is straight ahead.' } },
    });
    expect(review(fly(inSpace(solo(TIE), [rock([890, 930], [330, 370])]), 'straight-2'), 'a').moves).toEqual({
      tie1: { option: 'focus' },
    });
  });

  it('stop for a ship that is on one', () => {
    const game = solo({ pilot: VADER, upgrades: ['squadleader'] }).add('b', TIE, { at: [820, 400, 0] });
    fly(inSpace(game, [rock([800, 840], [365, 395])]), 'straight-2').choose('squadleader:b');
    expect(review(game, 'b').report.paused.b).toContain('on an asteroid');
  });

  it('have no lane to keep', () => {
    const game = inSpace(solo(TIE)).begin('planning');
    expect(review(game, 'a').report.able.lane).toEqual([]);
    expect(() => orders.amend(game.view(), { tie1: {} }, { order: 'lane', ships: ['a'], on: true })).toThrow(
      'no lanes',
    );
  });
});

describe('objectives', () => {
  const fleet = () =>
    bareTable()
      .add('x', X_WING, { at: [1700, 200, 0] })
      .add('y', X_WING, { at: [700, 200, 0] })
      .add('z', X_WING, { at: [700, 400, 0] })
      .add('t', TIE, { at: [100, 200, 0] })
      .add('v', VADER, { at: [100, 400, 0] });
  const lines = (game: Scenario) =>
    aidsOf(game).objectives.map(({ text, standing, note }) => `${text} | ${standing} | ${note}`);

  it('each have their words, standing and progress', () => {
    const game = withObjectives(
      withLosses(fleet(), 'z', 't'),
      [
        { type: 'leave', side: 'rebels', ships: ['x'], count: 1, edge: 'right' },
        { type: 'destroy', side: 'rebels', ships: ['t', 'v'], count: 2 },
        { type: 'survive', side: 'rebels', ships: ['x', 'y', 'z'], count: 2 },
        { type: 'protect', side: 'imperials', ships: ['v'] },
      ],
      { rounds: 6 },
    ).activate({ x: 'straight-2' });
    expect(lines(game)).toEqual([
      'Get x off the right edge | met | 1 of 1 away',
      'Destroy every enemy ship | open | 1 of 2 destroyed',
      'Keep 2 ships alive until round 6 ends | holding | 2 of 3 alive',
      'Keep v alive | holding | 1 of 1 alive',
    ]);
    expect(aidsOf(game)).toMatchObject({ score: { rebels: 12, imperials: 23 }, ships: { x: { arrival: 'Got away' } } });
    expect(rules.chronicle.situation(game.view()).effects).toContainEqual({
      label: 'Imperials',
      side: 'imperials',
      text: 'Keep v alive: 1 of 1 alive. Score: 23.',
    });
  });

  it('of the Trench Run are the port, and to stop that', () => {
    const game = solo(X_WING).begin('planning');
    expect(lines(game)).toEqual(['Put a proton torpedo down the exhaust port | open | 1 torpedo left']);
    expect(aidsOf(game)).toMatchObject({ score: null, aims: { imperials: 'Stop the Rebels until round 10 ends' } });
    expect(aidsOf(fireAtPort(bareTable(), 'crit')).objectives[0]?.standing).toBe('met');
  });
});
