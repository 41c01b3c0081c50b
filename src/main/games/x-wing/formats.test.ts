import type { Match } from '@engine/match';
import { Samples, describeFormats } from '@engine/testing/format-suite';
import { typesIn, withField } from '@engine/testing/formats';
import { COMMIT } from '@shared/x-wing/decision';
import { happeningOf } from '@shared/x-wing/events';
import { beforeAll, describe, expect, it } from 'vitest';
import { trenchRun as game } from '.';
import { storedTerms } from './formats';
import { frameOf, questionOf } from './rules/frames';
import { effectsOf } from './interrupts';
import { eager, midGame, newGame, turnsOf, uniform, type Driver } from './testing/drivers';
import { BLOCKING, inSpace, newDogfight, rock, withObjectives } from './testing/open-space';
import { presetTable } from './testing/preset-table';
import { scenario, type Scenario } from './testing/scenario';
import { TIE, VADER, X_WING, Y_WING } from './testing/shorthand';
import { duel, fly, openTable, shoot, solo } from './testing/tables';

const samples = new Samples(game, effectsOf);

const play = (match: Match, driver: Driver, lastRound?: number) =>
  samples.keepGame(match, turnsOf(match, driver, lastRound));

function rareScenes(): Scenario[] {
  const locked = solo({ pilot: X_WING, upgrades: ['experthandling'] }).add('v', VADER, {
    at: [1500, 300, 0],
    locks: ['a'],
  });
  const armed = duel(TIE, { pilot: Y_WING, shields: 0, upgrades: ['ioncannonturret', 'protontorpedoes'] });
  const planning = presetTable(1).begin('planning');
  const { seat } = planning.decision;
  while (!planning.options.includes(COMMIT)) planning.choose(planning.options[0]!);
  return [
    fly(locked, 'straight-1').choose('experthandling:left:level'),
    fly(duel('dutchvander', TIE, 3).add('x', X_WING, { at: [780, 380, 0] }), 'straight-1')
      .choose('lock:d')
      .choose('dutchvander:x'),
    shoot(armed.deck('rebels', 'munitionsfailure'), 'crit blank', 'blank'),
    planning.choose(COMMIT).chooseAs(seat, 'reopen'),
    presetTable(4, { rebels: ['luke', 'han'] })
      .begin('deployment')
      .decline(),
  ];
}

function customScenes(): Scenario[] {
  const hunter = (upgrade: string) =>
    solo({ pilot: 'bountyhunter', upgrades: [upgrade] })
      .add('x', X_WING, { at: [828, 270, 0] })
      .add('y', Y_WING, { at: [828, 330, 0] });
  const mining = () => fly(hunter('proximitymines'), 'straight-4').choose('proximitymines');
  const crowd = duel({ pilot: VADER, upgrades: ['assaultmissiles'], locks: ['d'] }, Y_WING)
    .add('x', X_WING, { at: [890, 400, 0] })
    .add('y', X_WING, { at: [890, 200, 0] });
  const patrolling = scenario()
    .add('tie', TIE, { at: [0, 0, 0], area: 'reserve', pose: null })
    .begin('planning');
  patrolling.now.stack = [{ type: 'pickPatrol', seat: patrolling.ship('tie').seat }];
  return [
    mining(),
    mining()
      .dice({ red: ['hit', 'hit', 'hit'] })
      .choose('mine:x'),
    fly(hunter('weaponsengineer'), 'straight-4').choose('lock:x'),
    shoot(crowd, 'hit blank blank blank', 'blank', 'assaultmissiles'),
    shoot(duel('maarekstele', { pilot: Y_WING, shields: 0 }), 'crit blank', 'blank'),
    fly(solo({ pilot: VADER, upgrades: ['pushthelimit'] }), 'straight-2').choose('focus'),
    solo({ pilot: VADER, upgrades: ['swarmtactics'] })
      .add('b', TIE, { at: [700, 400, 0] })
      .fight('picket')
      .choose('swarmtactics:b'),
    patrolling,
  ];
}

function spaceScenes(): Scenario[] {
  const opening = () =>
    newDogfight()
      .dice({ red: ['hit'] })
      .begin('deployment');
  const blocked = opening().choose('take');
  for (const choice of BLOCKING) blocked.choose('place', choice);
  const scattered = () =>
    newDogfight({ scatter: true, rounds: 6 })
      .dice({ red: ['hit'] })
      .begin('deployment')
      .choose('give');
  const rocky = inSpace(solo({ pilot: 'nightbeast' }), [rock([810, 850], [280, 320])]).dice({ red: ['hit'] });
  const leaving = openTable().add('a', X_WING, { at: [1700, 300, 0] });
  return [
    opening(),
    blocked,
    scattered(),
    scattered().choose('top'),
    fly(rocky, 'straight-2').choose('focus'),
    fly(
      withObjectives(leaving, [{ type: 'leave', side: 'rebels', ships: ['a', 'decoy'], count: 2, edge: 'right' }]),
      'straight-4',
    ),
  ];
}

beforeAll(() => {
  play(newGame(0), eager);
  play(newGame(8), uniform);
  for (const seed of [1, 5]) play(newGame(seed), uniform, 1);
  for (const seed of [1, 2]) play(midGame(seed), eager);
  samples.keepInterventions();
  for (const scene of [...rareScenes(), ...customScenes(), ...spaceScenes()]) samples.keepScene(scene);
});

const terms = storedTerms();

describeFormats(samples, {
  frame: frameOf(terms),
  questionTypes: typesIn(questionOf(terms)),
  eventTypes: typesIn(happeningOf(terms)),
  records: ['dials', 'faceDown', 'choicesMade', 'costs'],
  optional: [
    /(^\(\w+\)\.side|\(abilityUsed\)\.target|\.bombs|\.parts\..*\.card|\.loans|\(pickAction\)\.(among|card|isExtra)): nothing$/,
    /(\.map\.(trench|port)|\.afterLosses|\.lentBy|\.scoring|\(struckAsteroids\)\.(isOn|losesAction)): nothing$/,
  ],
});

it('a map that has lost its trench or its port breaks an invariant', () => {
  for (const part of ['trench', 'port'])
    expect(game.violations(withField(samples.states[0], `context.table.map.${part}`, undefined))).toEqual([
      'The map lacks ground that the game needs.',
    ]);
});

describe('a state is refused', () => {
  it.each([
    ['value', 'combat'],
    ['value', { combat: 'attack' }],
    ['value', { combat: 'done' }],
    ['value', { planning: 'move' }],
    ['value', { planning: 'setDials', end: 'effects' }],
    ['context.outbox', [{ type: 'roundBegan', round: 1, rule: 'XW-4' }]],
    ['context.secrets.chance.script', { red: ['hit'] }],
    ['context.secrets.dials', { luke: 'turn-left-5' }],
    ['context.secrets.faceDown', { constructor: [] }],
    ['context.secrets.decks.rebels.draw.0', 'r2d2'],
    ['context.choicesMade', Object.fromEntries(Array.from({ length: 9 }, (_, seat) => [`seat${seat}`, 1]))],
    ['context.table.ships.0.id', '__proto__'],
    ['context.table.ships.0.pilot', 'r2d2'],
    ['context.table.ships.0.upgrades', ['deathray']],
    ['context.table.ships.0.shields', 1.5],
    ['context.table.map.height', 0],
  ])('with %s set to %j', (path, value) => expect(samples.isValidWith(path, value)).toBe(false));

  it('with frames nested too deep, however deep', () => {
    const roll = { type: 'rollFor', ship: 'luke', card: 'r5d8', pool: 'red', faces: ['hit'] };
    const nest = (depth: number) => Array.from({ length: depth }).reduce((then) => [{ ...roll, then }], []);
    expect([5, 6, 100_000].map((depth) => samples.isValidWith('context.stack', nest(depth)))).toEqual([
      true,
      false,
      false,
    ]);
  });
});
