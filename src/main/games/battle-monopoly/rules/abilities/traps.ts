// The two spaces where an Imperial owner holds Leia or Han (BM-85, BM-87), and how Han gets out again (BR-53).
import { AT } from '@shared/battle-monopoly/board';
import { hasAbility, nameOf, sideOf, type Ability, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import type { Player, Table } from '@shared/battle-monopoly/table';
import { rivalsOf } from '../players';
import { isImperialOwned } from '../property/holdings';
import { announce, type Play } from '../state';

type Trap = Extract<Ability, 'captured' | 'carbonFreezing'>;

const TRAPS: Partial<Record<number, Trap>> = { [AT.starDestroyer]: 'captured', [AT.carbonChamber]: 'carbonFreezing' };

/** The trap that this character would spring by landing there now. */
export function trapAt(table: Table, id: CharacterId, space: number): Trap | null {
  const trap = TRAPS[space];
  return trap && table.settings.traps && hasAbility(id, trap) && isImperialOwned(table, space) ? trap : null;
}

const FROZEN_TURNS = 3;

function thaw(play: Play, frozen: Player, why: string): void {
  frozen.frozen = null;
  const text = `${nameOf(frozen.id)} is out of the carbonite: ${why}.`;
  announce(play, { type: 'freed', player: frozen.id, rule: 'BR-53', text });
}

export function thawIfReached(play: Play, visitor: Player): void {
  const frozen = play.table.players.find((player) => player.frozen);
  if (frozen && sideOf(visitor.id) === 'rebels')
    thaw(play, frozen, `${nameOf(visitor.id)} reached ${spaceName(play.table, AT.jabbasPalace)}`);
}

export function thawIfAlone(play: Play): void {
  const frozen = play.table.players.find((player) => (player.frozen?.turns ?? 0) >= FROZEN_TURNS);
  if (frozen && !rivalsOf(play.table, frozen.id).some(({ id }) => sideOf(id) === 'rebels')) {
    thaw(play, frozen, 'three turns have passed, and no other Rebel is left to come');
  }
}
