// XW-6 and XW-7: by skill, then by initiative, then as the side likes.
import { toRadians } from '@shared/geometry/plane';
import type { Routine, RuleId } from '@shared/play';
import type { Ship, Table } from '@shared/x-wing/table';
import { hooksFor } from '../scenarios/hooks';
import { leadOffSurface } from '../scenarios/terms';
import { hasShot } from './combat/targeting';
import { removeDestroyed } from './damage/removal';
import type { FrameOf } from './frames';
import { allPieces, isInPlay, shipsInPlay } from './pieces';
import type { Offer, Prompt } from './prompt';
import type { Play } from './state';
import { skillOf } from './stats';

const initiative = (table: Table, ship: Ship) => (ship.side === table.initiative ? 0 : 1);

export const activationRank = (table: Table, ship: Ship): number => skillOf(table, ship) * 2 + initiative(table, ship);
const combatRank = (table: Table, ship: Ship) => -skillOf(table, ship) * 2 + initiative(table, ship);

function firstTied(ships: Ship[], rank: (ship: Ship) => number): Ship[] {
  let tied: Ship[] = [];
  let first = Infinity;
  for (const ship of ships) {
    const own = rank(ship);
    if (own < first) tied = [];
    first = Math.min(first, own);
    if (own === first) tied.push(ship);
  }
  return tied;
}

/** The routine order for ties: whoever leads goes first, so friends clear the way. */
function leadersFirst(a: Ship, b: Ship): number {
  const lead = ({ pose }: Ship) =>
    pose ? pose.x * Math.cos(toRadians(pose.heading)) + pose.y * Math.sin(toRadians(pose.heading)) : 0;
  return leadOffSurface(b) - leadOffSurface(a) || Math.round(lead(b) - lead(a));
}

/** The ships that have yet to activate, in the order they will if every tie goes by routine. */
export function activationQueue(table: Table): Ship[] {
  return shipsInPlay(table)
    .filter((ship) => !ship.activated)
    .sort((a, b) => activationRank(table, a) - activationRank(table, b) || leadersFirst(a, b));
}

function tiePrompt(tied: Ship[], prompt: string, rule: RuleId, kind: Routine): Prompt[] {
  const [first] = tied;
  if (!first) return [];
  const entries = tied.map(({ id, name }): Offer => ({
    id,
    verb: 'next',
    label: name,
    ship: id,
    effects: [{ type: 'makeActive', ship: id }],
  }));
  const hint = 'They have the same pilot skill, so their side picks the order.';
  return [{ seat: first.seat, kind: 'order', prompt, rule, hint, entries, routine: { kind, option: first.id } }];
}

export function activationOrderPrompt({ table }: Play): Prompt[] {
  const waiting = table.ships.filter((ship) => !ship.activated && isInPlay(ship));
  const tied = firstTied(waiting, (ship) => activationRank(table, ship));
  return tiePrompt(tied.sort(leadersFirst), 'Which ship moves next?', 'XW-6', 'order');
}

const nextInCombat = (table: Table) =>
  firstTied(
    allPieces(table).filter((ship) => !ship.hadCombatTurn && isInPlay(ship)),
    (ship) => combatRank(table, ship),
  );

/** A ship with nothing to shoot at waits for the ships it is tied with, in case one of them ejects a target. */
export function passShipsWithoutShots(play: Play): void {
  const { table } = play;
  for (let tied = nextInCombat(table); tied.length > 0; tied = nextInCombat(table)) {
    if (tied.some((ship) => hasShot(table, ship))) return;
    for (const ship of tied) ship.hadCombatTurn = true;
    if (tied.some((ship) => ship.lastShot)) removeDestroyed(play);
  }
}

export function firingOrderPrompt({ table }: Play): Prompt[] {
  const armed = nextInCombat(table).filter((ship) => hasShot(table, ship));
  const { rule = 'XW-7', kind = 'order' } = hooksFor(table).firingOrder?.(armed) ?? {};
  return tiePrompt(armed, 'Which ship fires next?', rule, kind);
}

export function makeActive({ table }: Play, { ship }: FrameOf<'makeActive'>): void {
  table.active = ship;
}
