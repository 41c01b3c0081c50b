// A squad laid out in its slots, with what could go in each and why the rest could not.
import type { Candidate, ShipSheet, SlotSheet, Worksheet } from '@shared/x-wing/builder';
import { USUAL_POINTS } from '@shared/x-wing/dogfight';
import type { Budget, Member, SavedSquad, Squad } from '@shared/x-wing/squad';
import { count } from '@shared/words';
import type { Pilot, Upgrade, UpgradeSlot } from '../cards/card';
import { pilot, upgrade } from '../cards/registry';
import {
  allUpgrades,
  canAttackPort,
  checkCardsExist,
  costOf,
  pilotsOf,
  pointsLeft,
  pointsOf,
  repeatedNames,
  sideOf,
  slotsOf,
  squadProblems,
  uniqueNamesIn,
  verdictOn,
  whyNotFor,
} from './legality';
import { profileOf } from './profile';

const NO_TORPEDO = 'No ship here can attack the exhaust port. The Rebels need Proton Torpedoes in at least one squad.';

const cheapestFirst = <Held extends Pilot | Upgrade>(cards: Held[]): Held[] =>
  cards.toSorted((a, b) => a.points - b.points || a.name.localeCompare(b.name, 'en'));

/** A squad, with what it is held to. */
type Draft = Squad & { budget: Budget };

/** Judges a card that would join the squad, in place of `leaving` if there is one. */
function judge({ side, ships, budget }: Draft, leaving?: Pilot | Upgrade) {
  const names = uniqueNamesIn(ships);
  if (leaving?.unique) names.splice(names.indexOf(leaving.name), 1);
  const spare = pointsLeft({ side, ships }, budget);
  return (joining: Pilot | Upgrade): string | null => {
    if (joining.unique && names.includes(joining.name))
      return `${joining.name} is unique, and is already in the squad.`;
    // Whatever costs no more is allowed, so that a squad over the limit can be trimmed a step at a time.
    const extra = costOf(joining, budget) - (leaving ? costOf(leaving, budget) : 0);
    return extra > Math.max(0, spare)
      ? `It would put the squad ${count(extra - spare, 'point')} over the limit.`
      : null;
  };
}

function pilotsFor(squad: Draft, leaving?: Pilot): Candidate[] {
  const whyNot = judge(squad, leaving);
  return cheapestFirst(pilotsOf(squad.side)).map((flyer) => ({ id: flyer.id, whyNot: whyNot(flyer) }));
}

function upgradesFor(squad: Draft, flyer: Pilot, slot: UpgradeSlot, leaving?: Upgrade): Candidate[] {
  const whyNot = judge(squad, leaving);
  const fitting = allUpgrades().filter((held) => held.slot === slot);
  return cheapestFirst(fitting).map((held) => ({ id: held.id, whyNot: whyNotFor(flyer, held) ?? whyNot(held) }));
}

const whyRepeated = ({ ships }: Squad, { name, unique }: Pilot | Upgrade) =>
  unique && repeatedNames(ships).includes(name) ? `${name} is in the squad more than once.` : null;

/** Every upgrade gets a row: those left over when the slots are full come last. A slot that no card could fill gets none. */
function slotSheets(squad: Draft, member: Member): SlotSheet[] {
  const flyer = pilot(member.pilot);
  const slots = slotsOf(member);
  const unplaced = member.upgrades.map((id, place) => ({ card: upgrade(id), place }));
  const isOfUse = (slot: UpgradeSlot) =>
    unplaced.some(({ card }) => card.slot === slot) ||
    allUpgrades().some((held) => held.slot === slot && !whyNotFor(flyer, held));
  const own = slots.filter(isOfUse).map((slot): SlotSheet => {
    const found = unplaced.findIndex(({ card }) => card.slot === slot);
    const [taken] = found < 0 ? [] : unplaced.splice(found, 1);
    const candidates = upgradesFor(squad, flyer, slot, taken?.card);
    if (!taken) return { slot, held: null, candidates };
    const { card, place } = taken;
    return {
      slot,
      held: { id: card.id, place, whyNot: whyNotFor(flyer, card) ?? whyRepeated(squad, card) },
      candidates,
    };
  });
  const leftOver = unplaced.map(({ card: { id, slot }, place }): SlotSheet => {
    const whyNot = `${flyer.name} has no ${slots.includes(slot) ? 'free ' : ''}${slot} slot.`;
    return { slot, held: { id, place, whyNot }, candidates: null };
  });
  return [...own, ...leftOver];
}

function shipSheet(squad: Draft, member: Member): ShipSheet {
  const flyer = pilot(member.pilot);
  const whyNot = sideOf(flyer) === squad.side ? whyRepeated(squad, flyer) : `${flyer.name} flies for the other side.`;
  return {
    ...profileOf(member),
    pilot: { id: flyer.id, whyNot },
    cost: pointsOf(member, squad.budget),
    slots: slotSheets(squad, member),
    pilots: pilotsFor(squad, flyer),
  };
}

/** Refuses a squad with a card that does not exist. */
export function summaryOf(squad: Squad, budget: Budget = {}): Omit<SavedSquad, 'id'> {
  checkCardsExist(squad);
  return {
    ...verdictOn(squad, budget),
    squad,
    pilots: squad.ships.map((member) => pilot(member.pilot).name),
    fitsDogfight: squadProblems(squad, { points: USUAL_POINTS }).length === 0,
  };
}

export function worksheetFor(id: number, squad: Squad, budget: Budget = {}): Worksheet {
  const { side, ships } = squad;
  const draft = { ...squad, budget };
  const needsTorpedo = budget.points === undefined && side === 'rebels' && ships.length > 0;
  return {
    id,
    ...summaryOf(squad, budget),
    ships: ships.map((member) => shipSheet(draft, member)),
    recruits: pilotsFor(draft),
    advice: needsTorpedo && !ships.some(canAttackPort) ? [NO_TORPEDO] : [],
  };
}

/** For a ship outside any squad: at printed costs, and with no limit. */
export function loneShipSheet(member: Member): ShipSheet {
  checkCardsExist({ ships: [member] });
  const side = sideOf(pilot(member.pilot));
  return shipSheet({ name: '', side, ships: [member], budget: { points: Infinity } }, member);
}
