import type { Answers, ShotOdds } from '@shared/x-wing/aids';
import type { Face } from '@shared/x-wing/table';
import { expect } from 'vitest';
import { trenchRun } from '../..';
import type { Card } from '../../cards/card';
import { allCards } from '../../cards/registry';
import type { Scenario } from '../../testing/scenario';

/** What the table is told about each shot on offer. */
export const shownOdds = (table: Scenario) =>
  trenchRun.answer(table.view(), table.decisions, { type: 'shotOdds' }) as Answers['shotOdds'];

export const oddsAgainst = (table: Scenario, option = 'primary:d') =>
  shownOdds(table)[option] as Extract<ShotOdds, { at: 'ship' }>;

export const exactly = (chance: number) => expect.closeTo(chance, 12);

const invented: string[] = [];

/** Registers a card that the rules and the odds have never heard of. */
export function invent(id: string, hooks: Partial<Card>): string {
  allCards().set(id, { type: 'upgrade', slot: 'Crew', points: 0, id, name: id, text: id, ...hooks });
  invented.push(id);
  return id;
}

export const forgetInventions = () => invented.splice(0).forEach((id) => allCards().delete(id));

/** Lets the attacker turn every one of its dice to this face. */
export const turnsAllTo = (face: Face): Card['modifies'] => ({
  pool: 'red',
  by: 'attacker',
  offer: ({ attack }) => ({ label: '', changes: attack.dice.red.map((_, die) => ({ die, face })) }),
});
