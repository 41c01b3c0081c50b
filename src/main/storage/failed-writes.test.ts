import { expect, it } from 'vitest';
import { firstOption, lastOption, nextChoice, uniform } from '../games/trench-run/testing/drivers';
import { newSave, openStore, runSql, tempFile } from './testing/files';

const failOn = (write: string) => `CREATE TRIGGER fail BEFORE ${write} BEGIN SELECT RAISE(ABORT, 'disk full'); END`;

// Step 25 is a checkpoint, which later states must not lean on unless it was stored.
it.each([
  ['INSERT ON steps', 3],
  ['UPDATE ON branches', 3],
  ['UPDATE ON branches', 25],
])('stays at its decision when %s fails at step %i, and takes the choice afterwards', (write, step) => {
  const file = tempFile();
  const store = openStore(file);
  const { id, match } = newSave(store);
  while (match.position.step < step - 1) match.choose(nextChoice(match, uniform));
  const before = structuredClone([match.position, match.decisions]);
  const choice = nextChoice(match, uniform);

  runSql(file, failOn(write));
  expect(() => match.choose(choice)).toThrow('The choice could not be saved: disk full.');
  expect([match.position, match.decisions]).toEqual(before);
  expect(store.open(id).match.position).toEqual(before[0]);

  runSql(file, 'DROP TRIGGER fail');
  expect(match.choose(choice).step).toBe(step);
  match.choose(nextChoice(match, uniform));
  expect(store.open(id).match.position).toEqual(match.position);
});

it('leaves no game behind when its opening cannot be saved', () => {
  const file = tempFile();
  const store = openStore(file);
  runSql(file, failOn('INSERT ON steps'));
  expect(() => newSave(store)).toThrow('disk full');
  expect(store.latestUnfinished()).toBeNull();
});

it('lets only one of two stores write a step', () => {
  const file = tempFile();
  const { id, match } = newSave(openStore(file));
  const other = openStore(file);
  const rival = other.open(id).match;
  match.choose(nextChoice(match, firstOption));
  expect(() => rival.choose(nextChoice(rival, lastOption))).toThrow('played on elsewhere');
  expect(rival.position.step).toBe(0);
  expect(other.open(id).match.position).toEqual(match.position);
});
