// The bombs that a move would meet (XW-38), in words.
import type { Pose } from '@shared/geometry/plane';
import type { Reason } from '@shared/play';
import { BOMB_NAMES, cardRule } from '@shared/x-wing/phrases';
import { BLAST_RANGE, type Bomb, type BombKind, type Ship, type Table } from '@shared/x-wing/table';
import { listed } from '@shared/words';
import { bombBehind, chargesReaching, isInBlast, minesUnder, shipsCaughtBy } from '../rules/actions/bomb-reach';
import { baseOf, nameOf } from '../rules/pieces';
import { isIonised } from '../rules/stats';

const EFFECTS: Record<BombKind, string> = {
  proximitymines: '3 attack dice at the first base or template to touch it',
  seismiccharges: `1 damage to each ship at range ${BLAST_RANGE} when Activation ends`,
};

const HARMS: Record<BombKind, (owner: string) => string> = {
  proximitymines: (owner) => `It sets off ${owner}'s mine: 3 attack dice of damage.`,
  seismiccharges: (owner) => `It ends in the blast of ${owner}'s seismic charge: 1 damage.`,
};

export function bombInWords(table: Table, bomb: Bomb): string[] {
  const caught = shipsCaughtBy(table, bomb).map(({ name }) => name);
  return [
    `${nameOf(table, bomb.owner)}'s ${BOMB_NAMES[bomb.card]}`,
    EFFECTS[bomb.card],
    ...(caught.length > 0 ? [`Now in reach: ${listed(caught)}`] : []),
  ];
}

export const bombWarning = (card: BombKind, reason: string): Reason => ({ reason, rule: cardRule(card) });

/** For a ship that ends at `pose`. `mines` are those that it sets off, if not just the ones under it there. */
export function bombWarnings(table: Table, ship: Ship, pose: Pose, mines = minesUnder(table, baseOf(ship, pose))) {
  const charges = chargesReaching(table, baseOf(ship, pose));
  return [...mines, ...charges].map(({ card, owner }) => bombWarning(card, HARMS[card](nameOf(table, owner))));
}

/** Charges that enemies could drop this round. One is dropped before its ship moves, so its place is already known. */
export function chargeThreats(table: Table, ship: Ship, pose: Pose): Reason[] {
  const carriers = table.ships.filter(
    (other) => other.side !== ship.side && other.pose && other.upgrades.includes('seismiccharges') && !isIonised(other),
  );
  return carriers
    .filter((carrier) => isInBlast(bombBehind(carrier, 'seismiccharges'), baseOf(ship, pose)))
    .map(({ name }) =>
      bombWarning('seismiccharges', `It ends in the blast if ${name} drops a seismic charge: 1 damage.`),
    );
}
