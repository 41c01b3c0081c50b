import { tokensAfterRound } from '@shared/x-wing/condition';
import type { Ship, Table } from '@shared/x-wing/table';
import { triggers } from './frames';
import { allPieces } from './pieces';
import { announce, interrupt, type Play } from './state';
import { judgeRound } from './victory';

/** XW-48. */
function endLoans(table: Table): void {
  for (const ship of allPieces(table)) {
    ship.lentSkill = null;
    if (ship.loans) delete ship.loans;
  }
}

export function resolveEndEffects(play: Play): void {
  endLoans(play.table);
  interrupt(play, triggers({ name: 'endPhase' }));
}

/** XW-8: locks stay. */
export function cleanUp(play: Play): void {
  for (const ship of allPieces(play.table)) {
    Object.assign(ship, {
      tokens: tokensAfterRound(ship.tokens),
      primed: [],
      actionsTaken: [],
      activated: false,
      hadCombatTurn: false,
    } satisfies Partial<Ship>);
  }
  // An older saved game that stopped in this phase may still hold a loan.
  endLoans(play.table);
  play.committed = [];
  announce(play, { type: 'roundEnded', round: play.table.round, rule: 'XW-8' });
  judgeRound(play);
}
