// BM-90 and BR-54: Han and Chewie must fight their way out of Jabba's Palace.
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { Table } from '@shared/battle-monopoly/table';
import { fight } from '../fights/opposed-roll';
import { against, cardOpponent, strengthOf, type Combatant } from '../fights/strength';
import { turnOn } from '../players';
import { abilityUsed, announce, interrupt, type Play } from '../state';

const JABBA_ATTACK = 2;

export const jabbaContenders = (table: Table, id: CharacterId): [Combatant, Combatant] => [
  strengthOf(table, id, 'attack', against.card(null)),
  cardOpponent('Jabba', JABBA_ATTACK),
];

export function faceJabba(play: Play): void {
  const turn = turnOn(play.table);
  if (!turn.owesJabbaRoll || turn.isCutShort) return;
  turn.owesJabbaRoll = false;
  const { player } = turn;
  announce(play, abilityUsed(player, 'jabba', `${nameOf(player)} is wanted by Jabba, and must fight past his guards.`));
  const outcome = fight(play, 'jabba', ...jabbaContenders(play.table, player));
  if (outcome === 'lost') interrupt(play, { type: 'sendToJail', player, why: 'by Jabba' });
}
