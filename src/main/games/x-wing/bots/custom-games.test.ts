import { briefingFor } from '@engine/bot-seats';
import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import type { XWingEvent } from '@shared/x-wing/events';
import { defaultSetup } from '@shared/x-wing/setup';
import type { TableMap } from '@shared/x-wing/table';
import { scenario } from '../testing/scenario';
import { describe, expect, it } from 'vitest';
import { trenchRun as game } from '..';
import { checkMap } from '../scenarios/trench-run/map-file';
import { randomMap } from '../scenarios/trench-run/map-file/testing/random-map';
import { DEFAULT_MAP } from '../scenarios/trench-run/maps';
import { randomCustomSetup } from '../squads/random';
import { ONE_LINE, record } from './testing/record';
import { wavesOn } from './waves';

const mat = (width: number, startX: number, zones: number): TableMap =>
  checkMap({
    name: 'Mat',
    width,
    height: 900,
    rebelLine: 150,
    imperialLine: width - 150,
    trench: { startX, zones, zoneLength: 200, minY: 100, maxY: 250 },
    turrets: [],
  });

const [NEAR, FAR] = [mat(1000, 100, 3), mat(2400, 1480, 2)];

it('works out the waves from the map', () => {
  expect([DEFAULT_MAP, NEAR, FAR].map((map) => wavesOn({ ...scenario().play.table, map }))).toEqual([
    [8, 9, 10],
    [3, 4, 5, 6, 7, 8, 9, 10],
    [9, 10],
  ]);
});

describe.each(['cadet', 'veteran', 'ace'] as const)('%s', (level) => {
  it('finishes custom games, on the usual map and another, and loses no ship but to damage', () => {
    const levels = { rebels: level, imperials: level };
    const events = [
      ...record(randomCustomSetup(1, 1, 1), 1, levels).events,
      ...record({ ...randomCustomSetup(2, 2, 2), map: randomMap(2) }, 2, levels).events,
    ];
    const causes = events.flatMap((event) => (event.type === 'destroyed' ? event.cause : []));
    expect(new Set(causes)).toEqual(new Set(['damage']));
  });

  it.each([
    ['behind the Rebel line', NEAR, 5],
    ['seven moves away', FAR, 10],
  ])('fires at the port of a trench that starts %s', (_where, map, by) => {
    const { positions } = record({ ...defaultSetup(2, 2), map }, 1, { rebels: level, imperials: 'random' });
    const firesAtPort = (event: XWingEvent) => event.type === 'attackDeclared' && event.attack.target === 'port';
    const shot = positions.find(({ events }) => (events as XWingEvent[]).some(firesAtPort));
    expect(shot && game.round(shot.state as never)).toBeLessThanOrEqual(by);
  });
});

it('has a reason of one line for every decision of a custom game', () => {
  const reasons: string[] = [];
  const origin = { game, setup: randomCustomSetup(5, 2, 1), seed: 5 };
  playOut(new Match(origin), { rebels: 'cadet', imperials: 'cadet' }, (match) => {
    const [decision] = match.waiting;
    if (!decision || match.result) return;
    const { reason, details = [] } = match.game.bots.ace.advise(briefingFor(match, decision));
    reasons.push(reason, ...details);
  });
  expect(reasons.length).toBeGreaterThan(100);
  for (const line of reasons) expect(line).toMatch(ONE_LINE);
});
