import type { Holder, Holders } from '@shared/play';
import type { Place } from '@shared/protocol/party';
import { expect, it } from 'vitest';
import { planOf } from './lobby';

const person = (name: string): Holder => ({ type: 'person', name });
const ACE: Holder = { type: 'computer', level: 'ace' };
const USUAL = { luke: person('Rebel player'), wedge: person('Rebel player'), vader: ACE };

function plan(holders: Holders, choices = {}, taken: string[] = []) {
  const places = taken.map((id) => ({ id, heldBy: 'guest' }) as Place);
  const made = planOf({ holders, choices }, places);
  return [made.kept, Object.values(made.holders).map((each) => (each.type === 'person' ? each.name : each.level))];
}

it("keeps only the host's own seat, and leaves them the seats of their name that nobody takes", () => {
  expect(plan(USUAL)).toEqual([['luke'], ['Rebel player', 'Rebel player', 'ace']]);
  expect(plan({ vader: ACE, luke: person('Ada') })).toEqual([['luke'], ['ace', 'Ada']]);
});

it('leaves no seat to a made-up name once nobody plays under it', () => {
  expect(plan(USUAL, { luke: false })).toEqual([[], ['cadet', 'cadet', 'ace']]);
  expect(plan(USUAL, {}, ['luke'])).toEqual([['luke'], ['Rebel player', 'cadet', 'ace']]);
  expect(plan({ ...USUAL, luke: person('Ada') })).toEqual([['luke'], ['Ada', 'cadet', 'ace']]);
});

it("leaves a real person's free seat to them", () => {
  expect(plan({ luke: person('Ada'), vader: person('Bo') }, { luke: false })).toEqual([[], ['Ada', 'Bo']]);
});
