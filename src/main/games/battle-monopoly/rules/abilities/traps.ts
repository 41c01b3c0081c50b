// BM-85 and BM-87: the two spaces where an Imperial owner holds Leia or Han.
import { AT } from '@shared/battle-monopoly/board';
import { hasAbility, type Ability, type CharacterId } from '@shared/battle-monopoly/characters';
import type { Table } from '@shared/battle-monopoly/table';
import { isImperialOwned } from '../property/holdings';

type Trap = Extract<Ability, 'captured' | 'carbonFreezing'>;

const TRAPS: Partial<Record<number, Trap>> = { [AT.starDestroyer]: 'captured', [AT.carbonChamber]: 'carbonFreezing' };

/** The trap that this character would spring by landing there now. */
export function trapAt(table: Table, id: CharacterId, space: number): Trap | null {
  const trap = TRAPS[space];
  return trap && hasAbility(id, trap) && isImperialOwned(table, space) ? trap : null;
}
