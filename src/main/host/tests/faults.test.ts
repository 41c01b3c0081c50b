import { afterEach, expect, it, vi } from 'vitest';
import { trenchRun } from '../../games/x-wing';
import type { Think } from '../bots';
import { Desk, fault, isPlanning, thinkHere } from '../../transport/testing/desk';

afterEach(() => vi.restoreAllMocks());

const broken = () => {
  throw new Error('Bad motivator.');
};

it('stays at its decision when a rule throws', async () => {
  const desk = new Desk();
  await desk.start('Ann', null);
  const before = await desk.playUntil(isPlanning);
  vi.spyOn(trenchRun, 'choose').mockImplementationOnce(broken);
  expect(await desk.serve('choose', desk.choice)).toEqual(fault('Bad motivator.'));
  expect(desk.faults).toHaveLength(1);
  expect(desk.saved.position.step).toBe(before.step);
  expect(await desk.advance()).toEqual({ ...before, events: [], logFrom: null });
  expect((await desk.next()).step).toBe(before.step + 1);
});

it.each<[string, Think, string]>([
  ['throws', broken, 'Bad motivator.'],
  ['cheats', async () => ({ option: 'hyperspace' }), 'The computer made an illegal choice'],
])('stays at its decision when a bot %s', async (_name, think, why) => {
  const desk = new Desk();
  await desk.start(null, null);
  desk.think = think;
  expect(await desk.tryAdvance()).toEqual(fault(why));
  expect(desk.faults).toHaveLength(1);
  expect(desk.saved.position.step).toBe(0);
  desk.think = thinkHere;
  expect((await desk.advance()).step).toBeGreaterThan(0);
});

it('does not save a choice whose outcome cannot be shown', async () => {
  const desk = new Desk();
  const before = await desk.start('Ann', null);
  vi.spyOn(trenchRun, 'aids').mockImplementationOnce(broken);
  expect(await desk.serve('choose', desk.choice)).toEqual(fault('Bad motivator.'));
  expect(desk.saved.position.step).toBe(before.step);
  expect((await desk.next()).step).toBe(before.step + 1);
});

it('tells a guest at once that a choice is saved, and takes it back if its outcome cannot be shown', async () => {
  const desk = new Desk();
  const { step, epoch } = await desk.start('Ann', null);
  const { choice: params } = desk;
  const guest = desk.host.table.join([params.seat], null, () => {});
  const aids = vi.spyOn(trenchRun, 'aids').mockImplementationOnce(broken);
  const whenSaved = [];
  const onSaved = () => whenSaved.push([desk.saved.position.step, aids.mock.calls.length]);
  expect(() => guest.act({ id: 'first', epoch, name: 'choose', params }, onSaved)).toThrow('Bad motivator.');
  expect(whenSaved).toEqual([[step + 1, 0]]);
  expect(desk.saved.position.step).toBe(step);
  guest.act({ id: 'again', epoch: desk.shown.epoch, name: 'choose', params }, onSaved);
  expect(desk.shown.step).toBe(step + 1);
});

it('does not count a game that cannot be shown as open', async () => {
  const desk = new Desk();
  await desk.start('Ann', null);
  await desk.request('closeGame', {});
  vi.spyOn(trenchRun, 'aids').mockImplementationOnce(broken);
  expect(await desk.serve('openGame', { id: 1 })).toEqual(fault('Bad motivator.'));
  expect((await desk.request('home', {})).hasOpenGame).toBe(false);
});
