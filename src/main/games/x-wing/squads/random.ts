// Seeded legal squads, for a quick opponent and for trying every card.
import { pickOne, randomBelow, seededChance, shuffled, type Chance } from '@engine/chance';
import type { Side } from '@shared/play';
import { RANDOM, type CustomSetup } from '@shared/x-wing/setup';
import type { Budget, Member, Squad } from '@shared/x-wing/squad';
import type { Pilot, Upgrade } from '../cards/card';
import { pilot, upgrade } from '../cards/registry';
import { chassis } from '../cards/ships';
import {
  allPilots,
  allUpgrades,
  cheapestPilotOf,
  costOf,
  pilotsOf,
  pointsLeft,
  slotsOf,
  uniqueNamesIn,
  verdictOn,
  whyNotFor,
} from './legality';

/** Each side's stream of the seed. The dice use stream 0 and the bots use positive ones. */
const STREAMS: Record<Side, number> = { rebels: -1, imperials: -2 };

/** A squad being drawn. `allies` are the ships of the side's other squads. */
interface Draft {
  chance: Chance;
  side: Side;
  ships: Member[];
  allies: Member[];
  budget: Budget;
}

/** The cards whose names are free and that the points left will buy. */
function available<Card extends Pilot | Upgrade>({ side, ships, allies, budget }: Draft, cards: Card[]): Card[] {
  const left = pointsLeft({ side, ships }, budget);
  const taken = uniqueNamesIn([...allies, ...ships]);
  return cards.filter((held) => costOf(held, budget) <= left && !(held.unique && taken.includes(held.name)));
}

function upgradesFor(draft: Draft, flyer: Pilot, member: Member): Upgrade[] {
  const slots = slotsOf(member);
  const hasRoom = ({ slot }: Upgrade) =>
    member.upgrades.filter((id) => upgrade(id).slot === slot).length < slots.filter((free) => free === slot).length;
  return available(draft, allUpgrades()).filter(
    (held) => hasRoom(held) && !whyNotFor(flyer, held) && !member.upgrades.includes(held.id),
  );
}

/** Fills about two slots in three, but few Modifications, which every ship could take. Free torpedoes fill all theirs. */
function addShip(draft: Draft, flyer: Pilot): void {
  const member: Member = { pilot: flyer.id, upgrades: [] };
  const isFreeTorpedo = (held: Upgrade) => costOf(held, draft.budget) < held.points;
  draft.ships.push(member);
  for (const slot of shuffled(draft.chance, slotsOf(member))) {
    const choices = upgradesFor(draft, flyer, member).filter((held) => held.slot === slot && !isFreeTorpedo(held));
    const isFilled = randomBelow(draft.chance, 3) < (slot === 'Modification' ? 1 : 2);
    if (isFilled && choices.length > 0) member.upgrades.push(pickOne(draft.chance, choices).id);
  }
  const torpedoes = allUpgrades().filter(isFreeTorpedo);
  for (const slot of slotsOf(member)) {
    if (slot === 'Torpedo' && torpedoes.length > 0) member.upgrades.push(pickOne(draft.chance, torpedoes).id);
  }
}

function drawSquad(chance: Chance, side: Side, allies: Member[]): Squad {
  const draft: Draft = { chance, side, ships: [], allies, budget: {} };
  const pilots = pilotsOf(side);
  // RU-9: a Rebel squad leads with a ship that can attack the port.
  const leaders = pilots.filter((flyer) => side === 'imperials' || chassis[flyer.chassis].slots.includes('Torpedo'));
  for (let choices = available(draft, leaders); choices.length > 0; choices = available(draft, pilots)) {
    addShip(draft, pickOne(chance, choices));
  }
  return { name: '', side, ships: draft.ships };
}

/** The ship with one more upgrade, a dearer one in the same slot, or a dearer pilot of the same ship. */
function dearerThan(draft: Draft, member: Member): Member[] {
  const flyer = pilot(member.pilot);
  const added = upgradesFor(draft, flyer, member).filter((held) => costOf(held, draft.budget) > 0);
  const swapped = member.upgrades.map(upgrade).flatMap((old, place) =>
    allUpgrades()
      .filter((held) => held.slot === old.slot && !old.weapon?.attacksPort && !member.upgrades.includes(held.id))
      .filter((held) => held.points > old.points)
      .map(({ id }) => member.upgrades.with(place, id)),
  );
  const promoted = allPilots().filter((other) => other.chassis === flyer.chassis && other.points > flyer.points);
  return [
    ...[...added.map(({ id }) => [...member.upgrades, id]), ...swapped].map((upgrades) => ({ ...member, upgrades })),
    ...promoted.map(({ id }) => ({ ...member, pilot: id })),
  ];
}

/** Spends what is too little for another ship, until nothing more can be bought. */
function topUp(draft: Draft): Member[] {
  const { chance, side, ships, allies, budget } = draft;
  const taken = uniqueNamesIn(allies);
  const isLegal = (changed: Member[]) =>
    pointsLeft({ side, ships: changed }, budget) >= 0 &&
    !uniqueNamesIn(changed).some((name) => taken.includes(name)) &&
    verdictOn({ name: '', side, ships: changed }, budget).problems.length === 0;
  const changes = ships.flatMap((member, place) =>
    dearerThan(draft, member).map((dearer) => ships.with(place, dearer)),
  );
  const next = shuffled(chance, changes).find(isLegal);
  return next ? topUp({ ...draft, ships: next }) : ships;
}

/** A side's squads, with each random one drawn to be legal beside the others. */
export function drawSquads(seed: number, side: Side, seats: (Squad | typeof RANDOM)[]): Squad[] {
  const chance = seededChance(seed, STREAMS[side]);
  const allies = seats.flatMap((given) => (given === RANDOM ? [] : given.ships));
  const squads = seats.map((given) => {
    if (given !== RANDOM) return given;
    const squad = drawSquad(chance, side, allies);
    allies.push(...squad.ships);
    return squad;
  });
  // Last, so that one seat's spare points do not take the named pilots from the next.
  for (const squad of squads.filter((drawn) => !seats.includes(drawn))) {
    const others = squads.flatMap((other) => (other === squad ? [] : other.ships));
    squad.ships = topUp({ chance, side, ships: squad.ships, allies: others, budget: {} });
  }
  return squads;
}

/** DF-2: a squad of `faction` for this side of a dogfight. It has a ship for each seat, if the points will buy them. */
export function drawDogfighters(seed: number, side: Side, faction: Side, points: number, seats: number): Squad {
  const draft: Draft = { chance: seededChance(seed, STREAMS[side]), side: faction, ships: [], allies: [], budget: {} };
  const cheapest = cheapestPilotOf(faction).points;
  const fewest = Math.min(seats, Math.floor(points / cheapest));
  const nextChoices = () => {
    draft.budget = { points: points - cheapest * Math.max(0, fewest - draft.ships.length - 1) };
    return available(draft, pilotsOf(faction));
  };
  for (let choices = nextChoices(); choices.length > 0; choices = nextChoices())
    addShip(draft, pickOne(draft.chance, choices));
  return { name: '', side: faction, ships: topUp(draft) };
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
