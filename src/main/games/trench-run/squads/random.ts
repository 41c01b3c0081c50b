// Seeded legal squads, for a quick opponent and for trying every card.
import { pickOne, randomBelow, seededChance, shuffled, type Chance } from '@engine/chance';
import type { Side } from '@shared/play';
import { RANDOM, type CustomSetup } from '@shared/trench-run/setup';
import type { Member, Squad } from '@shared/trench-run/squad';
import type { Pilot, Upgrade } from '../cards/card';
import { upgrade } from '../cards/registry';
import { chassis } from '../cards/ships';
import { allUpgrades, pilotsOf, pointsLeft, scenarioCostOf, slotsOf, uniqueNamesIn, whyNotFor } from './legality';

/** Apart from the dice's stream, 0, and from the bots', which count up. */
const STREAMS: Record<Side, number> = { rebels: -1, imperials: -2 };

/** A squad being drawn. `allies` are the ships of the side's other squads. */
interface Draft {
  chance: Chance;
  side: Side;
  ships: Member[];
  allies: Member[];
}

/** The cards whose names are free and that the points left will buy. */
function available<Card extends Pilot | Upgrade>({ side, ships, allies }: Draft, cards: Card[]): Card[] {
  const left = pointsLeft({ side, ships });
  const taken = uniqueNamesIn([...allies, ...ships]);
  return cards.filter((held) => scenarioCostOf(held) <= left && !(held.unique && taken.includes(held.name)));
}

function upgradesFor(draft: Draft, flyer: Pilot, member: Member): Upgrade[] {
  const slots = slotsOf(member);
  const hasRoom = ({ slot }: Upgrade) =>
    member.upgrades.filter((id) => upgrade(id).slot === slot).length < slots.filter((free) => free === slot).length;
  return available(draft, allUpgrades()).filter(
    (held) => hasRoom(held) && !whyNotFor(flyer, held) && !member.upgrades.includes(held.id),
  );
}

/** Fills about two slots in three, but few Modifications, which every ship could take. Torpedoes are free. */
function addShip(draft: Draft, flyer: Pilot): void {
  const member: Member = { pilot: flyer.id, upgrades: [] };
  draft.ships.push(member);
  for (const slot of shuffled(draft.chance, slotsOf(member))) {
    const choices = upgradesFor(draft, flyer, member).filter((held) => held.slot === slot && !held.weapon?.attacksPort);
    const isFilled = randomBelow(draft.chance, 3) < (slot === 'Modification' ? 1 : 2);
    if (isFilled && choices.length > 0) member.upgrades.push(pickOne(draft.chance, choices).id);
  }
  const torpedoes = allUpgrades().filter((held) => held.weapon?.attacksPort);
  for (const slot of slotsOf(member)) {
    if (slot === 'Torpedo') member.upgrades.push(pickOne(draft.chance, torpedoes).id);
  }
}

function drawSquad(chance: Chance, side: Side, allies: Member[]): Squad {
  const draft: Draft = { chance, side, ships: [], allies };
  const pilots = pilotsOf(side);
  // RU-9: a Rebel squad leads with a ship that can attack the port.
  const leaders = pilots.filter((flyer) => side === 'imperials' || chassis[flyer.chassis].slots.includes('Torpedo'));
  for (let choices = available(draft, leaders); choices.length > 0; choices = available(draft, pilots)) {
    addShip(draft, pickOne(chance, choices));
  }
  return { name: '', side, ships: draft.ships };
}

/** A side's squads, with each random one drawn to be legal beside the others. */
export function drawSquads(seed: number, side: Side, seats: (Squad | typeof RANDOM)[]): Squad[] {
  const chance = seededChance(seed, STREAMS[side]);
  const allies = seats.flatMap((given) => (given === RANDOM ? [] : given.ships));
  return seats.map((given) => {
    if (given !== RANDOM) return given;
    const squad = drawSquad(chance, side, allies);
    allies.push(...squad.ships);
    return squad;
  });
}

export const randomSeats = (seats: number) => Array.from({ length: seats }, (): typeof RANDOM => RANDOM);

export function randomCustomSetup(
  seed: number,
  rebelSeats = 1,
  imperialSeats = 1,
): CustomSetup & { squads: Record<Side, Squad[]> } {
  const draw = (side: Side, seats: number) => drawSquads(seed, side, randomSeats(seats));
  return {
    squads: { rebels: draw('rebels', rebelSeats), imperials: draw('imperials', imperialSeats) },
    hardTurrets: false,
  };
}
