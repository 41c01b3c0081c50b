// Everywhere that a ship's next move could end. It takes the table and not a view, so no dial that is set can sway it.
import type { DialPreview } from '@shared/x-wing/aids';
import { isTurret, type Ship, type Table } from '@shared/x-wing/table';
import { dialEntries } from '../rules/dials';
import type { DialEntry } from '../rules/hooks';
import { dialFor } from '../rules/maneuvers';
import { ION_DRIFT } from '../rules/movement/activation';
import { centreLine } from '../rules/movement/templates';
import { baseOf, isInPlay } from '../rules/pieces';
import { isIonised } from '../rules/stats';
import { activationRank } from '../rules/turn-order';
import { mustExit } from '../scenarios/trench-run/moves/dials';
import { blankPreview } from './dial-previews';
import { isLostOffTable, outcomeOf } from './forecast';
import { escapeNote, passageWarnings } from './passage';

/** Only the ships that are sure to stand where they are when this one next moves can stop it short. */
function whenItMoves(table: Table, ship: Ship): Table {
  const movesLater = (other: Ship) => activationRank(table, other) > activationRank(table, ship);
  const staysPut = (other: Ship) =>
    ship.activated ? other.activated && movesLater(other) : other.activated || movesLater(other);
  return { ...table, ships: table.ships.filter((other) => other.id === ship.id || staysPut(other)) };
}

function entriesOf(table: Table, ship: Ship): DialEntry[] {
  if (ship.pose && isIonised(ship))
    return [{ dial: dialFor(ION_DRIFT), maneuver: ION_DRIFT, difficulty: 'white', barred: null }];
  return dialEntries(table, ship).filter(({ dial }) => dial === 'exit' || !mustExit(table, ship));
}

function ending(table: Table, ship: Ship, entry: DialEntry): Partial<DialPreview> {
  const outcome = outcomeOf(table, ship, entry.dial);
  switch (outcome.type) {
    case 'wall':
      return { fatal: true };
    case 'enter':
      return { enters: outcome.zone };
    case 'slot':
      return { slot: outcome.slot };
    case 'surface':
      return {
        pose: outcome.pose,
        template: entry.maneuver ? centreLine(baseOf(ship), entry.maneuver) : [],
        ...outcome.passage,
        note: escapeNote(outcome.passage),
        warnings: passageWarnings(ship, outcome.passage),
        fatal: isLostOffTable(outcome),
      };
  }
}

export function reachOf(table: Table, ship: Ship): DialPreview[] {
  if (isTurret(ship) || !isInPlay(ship)) return [];
  const then = whenItMoves(table, ship);
  return entriesOf(table, ship).map((entry) => ({
    ...blankPreview(entry),
    ...(!entry.barred && ending(then, ship, entry)),
  }));
}
