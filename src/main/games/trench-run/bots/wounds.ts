// How much each face-up damage card hurts a ship, for picking one to deal or to mend.
import type { CardId, Ship } from '@shared/trench-run/table';
import { damageCard } from '../cards/registry';
import { healthOf, secondaryWeaponsOf, torpedoesOn } from '../rules/stats';

const FATAL = 10;
const HARM: Record<CardId, number> = {
  directhit: 5,
  consolefire: 4,
  blindedpilot: 3.5,
  minorexplosion: 3,
  damagedsensorarray: 3,
  weaponmalfunction: 2.5,
  structuraldamage: 2.5,
  thrustcontrolfire: 2,
};

/** 1 for a mere nuisance, and 0 for a card that the ship would discard. */
export function harmOf(ship: Ship, id: CardId): number {
  const isRunner = torpedoesOn(ship) > 0;
  if (damageCard(id).trait === 'Pilot' && ship.upgrades.includes('determination')) return 0;
  if (id === 'directhit' && healthOf(ship) <= 2) return FATAL;
  if (id === 'damagedsensorarray' && isRunner) return FATAL - 2;
  if (id === 'munitionsfailure' && torpedoesOn(ship) === 1 && secondaryWeaponsOf(ship).length === 1) return FATAL - 1;
  return HARM[id] ?? 1;
}
