// Positions in which the right review is known, whatever the model makes of them.
import type { Choice } from '@shared/play';
import { COMMIT, SET_DIALS } from '@shared/x-wing/decision';
import { afterEach, expect, it, vi } from 'vitest';
import { trenchRun } from '../games/x-wing';
import { scenario, type Scenario } from '../games/x-wing/testing/scenario';
import { SavedGames } from '../storage/saved-games';
import { holdersOf, originOf } from '../storage/testing/files';
import { giveUp, reviewNow } from './testing/games';

afterEach(() => vi.restoreAllMocks());

function staged({ state, events }: Scenario) {
  const opening = { step: 0, choice: null, state, events };
  const saved = SavedGames.inMemory().create(originOf(1, 6), holdersOf('Ann', null, 6), { opening });
  const choose = (option: string, payload?: Choice['payload']) => {
    const { seat, id } = saved.match.waiting[0]!;
    saved.match.choose({ seat, decision: id, option, ...(payload !== undefined && { payload }) });
  };
  return { saved, choose };
}

/** The Rebels' last torpedo is near the table's edge, with a wingman beside it. */
const atTheEdge = () =>
  scenario({ keepAlive: false })
    .add('red', 'rookiepilot', { at: [150, 120, 180], upgrades: ['protontorpedoes'] })
    .add('wing', 'rookiepilot', { at: [300, 300, 0] })
    .add('tie', 'academypilot', { at: [800, 700, 180] })
    .begin('planning');

it('takes a plan as it was committed, names the dial that lost the game, and draws a better one', () => {
  const { saved, choose } = staged(atTheEdge());
  choose(SET_DIALS, { dials: { red: 'turn-left-2', wing: 'straight-2' } });
  choose(SET_DIALS, { dials: { red: 'straight-4' } });
  choose(COMMIT);
  choose(SET_DIALS, { dials: { tie: 'straight-2' } });
  choose(COMMIT);
  for (let left = 10; left > 0 && !saved.match.result; left--) choose(saved.match.waiting[0]!.options[0]!.id);
  const study = vi.spyOn(trenchRun.model, 'study');
  const { turningPoints, contenders } = reviewNow(saved, { studies: 5, sifting: 1000, glance: 300, judgement: 1500 });

  const blunder = turningPoints.find(({ chosen }) => chosen.option === SET_DIALS)!;
  expect(blunder).toMatchObject({ step: 0, person: 'Ann', better: { option: SET_DIALS } });
  expect(blunder.chosen.payload).toEqual({ dials: { red: 'straight-4', wing: 'straight-2' } });
  expect(blunder.chosen.ghosts?.[0]).toMatchObject({ ship: 'red', label: 'Straight 4' });
  expect(blunder.better?.ghosts?.[0]?.ship).toBe('red');
  expect(blunder.better?.ghosts?.[0]?.pose?.x).toBeGreaterThan(0);
  expect(blunder.difference).toBeGreaterThan(0);
  expect(contenders.map(({ luck }) => luck)).toEqual([0, 0]);

  // No seat is judged by a dial of the other side's, and a planner has yet to set its own.
  expect(study).toHaveBeenCalled();
  for (const [{ decision, seen, view }] of study.mock.calls) {
    const known = Object.keys(seen().context.secrets.dials);
    expect(known.filter((id) => (id === 'tie') !== (view().side === 'imperials'))).toEqual([]);
    if (decision.kind === 'plan') expect(known).toEqual([]);
  }
});

it('says nothing of dials that were never revealed, since a concession can be undone', () => {
  const { saved, choose } = staged(atTheEdge());
  choose(SET_DIALS, { dials: { red: 'straight-4', wing: 'straight-2' } });
  choose(COMMIT);
  giveUp(saved.match);
  expect(reviewNow(saved).turningPoints).toEqual([]);
});

it('counts a roll as luck by how far it beat its odds', () => {
  const table = scenario({ keepAlive: false })
    .add('red', 'rookiepilot', {
      at: '6RM',
      upgrades: ['protontorpedoes'],
      locks: ['port'],
    })
    .add('tie', 'academypilot', { at: [800, 700, 180] })
    .fight('red')
    .dice({ red: ['crit'], green: ['blank', 'blank', 'blank'] });
  const { saved, choose } = staged(table);
  choose('protontorpedoes:port');
  for (let left = 5; left > 0 && !saved.match.result; left--) choose(saved.match.waiting[0]!.options.at(-1)!.id);
  const { contenders, debriefs } = reviewNow(saved, { rerolls: 400 });
  // Three faces in eight are or become a crit, no green die may evade it, and a miss loses the game.
  const odds = (3 / 8) * (5 / 8) ** 3;
  expect(contenders[0]?.luck).toBeCloseTo(1 - odds, 1);
  expect(contenders[1]?.luck).toBeCloseTo(odds - 1, 1);
  expect(debriefs[0]?.highlights).toMatchObject([{ text: 'In round 1 red destroyed the exhaust port.' }]);
});
