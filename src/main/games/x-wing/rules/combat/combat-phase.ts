// XW-7.
import { removeDestroyed } from '../damage/removal';
import { triggers } from '../frames';
import { piece } from '../pieces';
import { interrupt, type Play } from '../state';
import { passShipsWithoutShots } from '../turn-order';

export function beginCombat(play: Play): void {
  interrupt(play, triggers({ name: 'combatBegan' }));
}

export function callNextAttacker(play: Play): void {
  passShipsWithoutShots(play);
  interrupt(play, { type: 'nextToFire' });
}

/** A ship that stayed for its last shot goes now (XW-34). */
export function endCombatTurn(play: Play): void {
  piece(play.table, play.table.active).hadCombatTurn = true;
  play.table.active = null;
  removeDestroyed(play);
}

export function endCombat(play: Play): void {
  interrupt(play, triggers({ name: 'combatEnded' }), { type: 'aftermath' });
}
