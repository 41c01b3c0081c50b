// The chance of landing on a claim, wherever the table shows it (BR-69).
import type { Aids, OptionOdds } from '@shared/battle-monopoly/aids';
import { PROPERTIES } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { deedIn, playerIn, type Table } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { percent } from '@shared/words';
import { chanceByWay, chanceIfWon, chanceOfClaim } from '../odds/claims';
import { binds } from '../rules/spans';

const LEFT_OUT = 'Whatever else may happen on the way is left out.';

export const claimsIn = (view: View): Aids['claims'] =>
  Object.fromEntries(
    PROPERTIES.flatMap((space) => {
      const chance = chanceOfClaim(view, space);
      return chance === null ? [] : [[space, chance]];
    }),
  );

export const claimFacts = (table: Table, claims: Aids['claims']): Aids['effects'] =>
  Object.entries(claims).map(([space, chance]) => {
    const [name, who] = [spaceName(table, Number(space)), deedIn(table, Number(space)).claim?.binds.map(nameOf).join()];
    return {
      label: `${who}'s claim on ${name}: ${percent(chance)}`,
      text: `That is the chance of landing there in time to take it free. ${LEFT_OUT}`,
    };
  });

/** For the attacker, whose turn it is. */
export function claimNote(table: Table, attacker: CharacterId, target: number): string {
  if (playerIn(table, attacker).space === target) return `If it falls, ${nameOf(attacker)} takes it at once.`;
  return `If it falls, the chance of landing on it next turn is ${percent(chanceIfWon(table, target))}.`;
}

/** For a roll by a player who has a claim to land on. Of several claims, it gives the likeliest. */
export function oddsOfClaiming(table: Table, id: CharacterId, option: string): OptionOdds | null {
  const [best] = PROPERTIES.filter((space) => binds(deedIn(table, space).claim, id))
    .map((space) => ({ space, chance: chanceByWay(table, playerIn(table, id), space, option) ?? 0 }))
    .sort((one, other) => other.chance - one.chance);
  if (!best) return null;
  const note = `Land on ${spaceName(table, best.space)} this turn, and it is yours free.`;
  return { chance: best.chance, of: 'to claim', fights: [], note };
}
