import type { Holder, Level } from '@shared/play';
import type { Request } from '@shared/protocol/messages';
import { describe, expect, it } from 'vitest';
import { challengeSetup } from '../games/x-wing/scenarios/challenges';
import { readScenario } from '../games/x-wing/scenarios/file/read';
import { Desk, refusal } from '../transport/testing/desk';
import { concede, stored } from '../transport/testing/tables';

/** Luke faces the way out, which straight 4 reaches in one round and straight 1 in two. */
const DASH = readScenario({
  title: 'Dash',
  map: { width: 900, height: 900 },
  rounds: 5,
  squads: [
    { side: 'rebels', ships: { pilot: 'Luke', pose: { x: 760, y: 800 } } },
    { side: 'imperials', ships: { pilot: 'Academy Pilot', pose: { x: 300, y: 300, heading: 90 } } },
  ],
  objectives: { type: 'leave', side: 'rebels', edge: 'right' },
  challenge: { side: 'rebels', opponent: 'cadet', silver: { byRound: 2 }, gold: { byRound: 1 } },
});
const [GOLD, SILVER] = [
  { grade: 'gold', rounds: 1 },
  { grade: 'silver', rounds: 2 },
];

const ADA: Holder = { type: 'person', name: 'Ada' };
const computer = (level: Level): Holder => ({ type: 'computer', level });
const asSetup = (setup: unknown) => setup as Request<'newGame'>['setup'];

async function begin({ rebel1 = ADA, imperial1 = computer('cadet'), friendly = false } = {}, desk = new Desk()) {
  if ((await desk.request('scenarios', {})).length === 6) await desk.request('keepScenario', { scenario: DASH });
  const [setup, holders] = [asSetup({ scenario: DASH }), { rebel1, imperial1 }];
  await desk.show('newGame', { game: 'scenario', setup, holders, friendly, seed: 1 });
  return desk;
}

async function fly(desk: Desk, dial: string, until = () => Boolean(desk.shown.result)) {
  for (let left = 100; left > 0 && !until(); left--) {
    const option = desk.shown.decisions.flatMap(({ options }) => options).find((each) => each.dial === dial);
    await (option && !desk.shown.automatic ? desk.show('choose', { ...desk.choice, option: option.id }) : desk.next());
  }
}

const bestOf = async (desk: Desk) => (await desk.request('scenarios', {})).at(-1)?.best;
const inRound = (desk: Desk, round: number) => () => desk.shown.view.round === round && !desk.shown.automatic;

it('keeps a best that only rises, and outlasts a restart and its campaign, but not an edit', async () => {
  const desk = await begin();
  for (const [dial, best] of [
    ['straight-1', SILVER],
    ['straight-4', GOLD],
    ['straight-1', GOLD],
  ] as const) {
    await fly(desk, dial);
    expect([desk.shown.save?.attempt?.best, await bestOf(desk)]).toEqual([best, best]);
    await desk.show('rematch', { id: desk.shown.save!.branch });
  }
  desk.relaunch();
  desk.store.campaigns.setDeleted(1, true);
  desk.store.campaigns.destroy(1);
  expect(await bestOf(desk)).toEqual(GOLD);
  await desk.request('keepScenario', { id: 1, scenario: { ...DASH, rounds: 6 } });
  expect(await bestOf(desk)).toBeUndefined();
});

it('saves the winning move and its best together, or neither', async () => {
  const desk = await begin({ imperial1: computer('ace') });
  const { database } = desk.store.sql;
  database.exec(
    "CREATE TRIGGER full BEFORE INSERT ON settings WHEN new.name LIKE 'best:%' BEGIN SELECT raise(ABORT, 'full'); END",
  );
  await expect(fly(desk, 'straight-4')).rejects.toThrow('could not be saved');
  desk.faults.length = 0;
  expect(stored(desk).match.result).toBeNull();
  database.exec('DROP TRIGGER full');
  await desk.restart();
  await fly(desk, 'straight-4');
  expect(await bestOf(desk)).toEqual(GOLD);
});

describe('a win sets no best', () => {
  async function expectUnkept(desk: Desk, why: string) {
    await fly(desk, 'straight-1');
    expect(desk.shown.result?.winner).toBe('rebels');
    expect(desk.shown.save?.attempt?.whyNotKept).toContain(why);
    expect(await bestOf(desk)).toBeUndefined();
  }

  it.each([
    [{ imperial1: computer('random') }, 'below Cadet'],
    [{ imperial1: { ...ADA, name: 'Bo' } }, 'a person has played'],
    [{ rebel1: computer('cadet') }, 'the computer has played'],
  ])('with the seats %j', async (seats, why) => expectUnkept(await begin(seats), why));

  it('after a stand-in has handed the seat back', async () => {
    const desk = await begin();
    await fly(desk, 'straight-1', inRound(desk, 2));
    await desk.show('standIn', { seat: 'rebel1', on: true });
    await desk.advance();
    await desk.show('standIn', { seat: 'rebel1', on: false });
    await expectUnkept(desk, 'the computer has played');
  });

  it('after a friendly game is taken back past a reveal', async () => {
    const desk = await begin({ friendly: true });
    await fly(desk, 'straight-1', inRound(desk, 2));
    await desk.show('undo', {});
    await desk.show('undo', {});
    await desk.restart();
    await expectUnkept(desk, 'taken back');
  });

  it('from a replay', async () => {
    const desk = await begin();
    await fly(desk, 'straight-1', inRound(desk, 2));
    await desk.show('openReplay', { id: 1 });
    await desk.show('playOn', {});
    await expectUnkept(desk, 'from a replay');
  });

  it('by a concession', async () => {
    const desk = await begin({ imperial1: { ...ADA, name: 'Bo' } });
    expect((await concede(desk, 'imperials')).result?.winner).toBe('rebels');
    expect(await bestOf(desk)).toBeUndefined();
  });
});

it('tries again on the same side, and keeps the tries in one campaign', async () => {
  const desk = await begin({ friendly: true });
  await fly(desk, 'straight-4');
  expect(await bestOf(desk)).toEqual(GOLD);
  expect(await desk.serve('nextChallenge', { id: 1 })).toEqual(refusal('No challenge follows'));
  const { holders } = await desk.show('rematch', { id: 1 });
  expect(holders).toEqual({ rebel1: ADA, imperial1: computer('cadet') });
  await begin({}, desk);
  expect(desk.store.campaigns.list().campaigns).toMatchObject([{ name: 'Dash: Ada', games: 3 }]);
});

it('seats the same person at the next challenge, on its side and against its level', async () => {
  const desk = new Desk();
  const holders = { rebel1: ADA, rebel2: ADA, imperial1: computer('cadet') };
  await desk.show('newGame', { game: 'scenario', setup: asSetup(challengeSetup('han-comes-back')), holders });
  expect(desk.shown.save?.attempt?.next).toBe('Hold the Trench');
  expect(await desk.show('nextChallenge', { id: 1 })).toMatchObject({
    view: { mission: { title: 'Hold the Trench' } },
    holders: { rebel1: computer('veteran'), imperial1: ADA },
    save: { campaign: 2 },
  });
});
