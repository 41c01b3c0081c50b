import { afterEach, expect, it, vi } from 'vitest';
import { gameById } from '../games/registry';
import { MONOPOLY, table } from '../transport/testing/tables';

afterEach(() => vi.useRealTimers());

it.each([
  ['rematch', 21, '22:30'],
  ['rematch', 23, undefined],
  ['loadSavePoint', 21, '22:30'],
] as const)('after %s at %i:00, the finishing time is %s', async (method, hours, finish) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 6, 1, 20) });
  const setup = gameById(MONOPOLY).defaultSetup(2, { finishAt: '22:00' });
  const desk = await table(MONOPOLY, 'Ann', 'Bob', { setup });
  await desk.request('setFinish', { when: '22:30' });
  await desk.request('addSavePoint', { name: 'Here' });
  vi.setSystemTime(new Date(2026, 6, 1, hours));
  await desk.show(method, { id: 1 });
  const { timekeeper } = desk.host.table.session;
  timekeeper.keepTime(() => undefined);
  expect(timekeeper.shown?.finish.at).toBe(finish);
});
