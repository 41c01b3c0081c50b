// XW-37, TR-42 and DF-2: what a squad costs, and why it cannot be played.
import { Refusal } from '@engine/refusal';
import { sum } from '@engine/statistics';
import type { Reason, RuleId, Side } from '@shared/play';
import { limitFor, type Budget, type Member, type Squad, type Verdict } from '@shared/x-wing/squad';
import { TURBOLASER } from '@shared/x-wing/table';
import { count } from '@shared/words';
import type { Pilot, Upgrade, UpgradeSlot } from '../cards/card';
import { allCards, pilot, upgrade } from '../cards/registry';
import { chassis } from '../cards/ships';

const A_MEMBER_OF: Record<Side, string> = { rebels: 'a Rebel', imperials: 'an Imperial' };

export const sideOf = (flyer: Pilot): Side => chassis[flyer.chassis].side;

export const allPilots = (): Pilot[] =>
  [...allCards().values()].filter((held): held is Pilot => held.type === 'pilot' && held.id !== TURBOLASER);

export const pilotsOf = (side: Side): Pilot[] => allPilots().filter((flyer) => sideOf(flyer) === side);

export const cheapestPilotOf = (side: Side): Pilot => pilotsOf(side).reduce((a, b) => (b.points < a.points ? b : a));

export const allUpgrades = (): Upgrade[] => [...allCards().values()].filter((held) => held.type === 'upgrade');

/** The other functions here assume that this check has passed. */
export function checkCardsExist({ ships }: Pick<Squad, 'ships'>): void {
  for (const member of ships) {
    if (!allPilots().some(({ id }) => id === member.pilot)) throw new Refusal(`There is no pilot "${member.pilot}".`);
    const stranger = member.upgrades.find((id) => allCards().get(id)?.type !== 'upgrade');
    if (stranger !== undefined) throw new Refusal(`There is no upgrade "${stranger}".`);
  }
}

/** The pilot's own, then any that a title adds, then the two that every ship has. */
export function slotsOf(member: Member): UpgradeSlot[] {
  const flyer = pilot(member.pilot);
  const added = [...new Set(member.upgrades)].map(upgrade).flatMap((held) => {
    return held.addsSlot && !whyNotFor(flyer, held) ? [held.addsSlot] : [];
  });
  return [
    ...(flyer.elite ? ['Elite' as const] : []),
    ...(flyer.own?.slots ?? chassis[flyer.chassis].slots),
    ...added,
    'Modification',
    'Title',
  ];
}

/** TR-42: in the Trench Run, Proton Torpedoes are free. */
export const costOf = (held: Pilot | Upgrade, { points }: Budget = {}): number =>
  points === undefined && held.weapon?.attacksPort ? 0 : held.points;

export const pointsOf = (member: Member, budget: Budget): number =>
  member.upgrades.reduce((sum, id) => sum + costOf(upgrade(id), budget), pilot(member.pilot).points);

export const scenarioPointsOf = (member: Member): number => pointsOf(member, {});

/** Below 0 for a squad that is over its limit. */
export const pointsLeft = ({ side, ships }: Pick<Squad, 'side' | 'ships'>, budget: Budget = {}): number =>
  ships.reduce((left, member) => left - pointsOf(member, budget), limitFor(side, budget));

export const printedPointsOf = (member: Member): number =>
  member.upgrades.reduce((sum, id) => sum + upgrade(id).points, pilot(member.pilot).points);

/** A restriction printed on the card. */
export function whyNotFor(flyer: Pilot, { name, only }: Upgrade): string | null {
  if (only?.side && only.side !== sideOf(flyer)) return `${name} is only for ${A_MEMBER_OF[only.side]} ship.`;
  if (only?.chassis && only.chassis !== flyer.chassis) return `${name} is only for a ${chassis[only.chassis].name}.`;
  if (only?.base && only.base !== chassis[flyer.chassis].base) return `${name} is only for a ${only.base} ship.`;
  return null;
}

function fittingProblems(member: Member): string[] {
  const flyer = pilot(member.pilot);
  const fitted = member.upgrades.map(upgrade);
  const slots = slotsOf(member);
  const crowded = [...new Set(fitted.map(({ slot }) => slot))].flatMap((slot) => {
    const names = fitted.filter((held) => held.slot === slot).map(({ name }) => name);
    const room = slots.filter((free) => free === slot).length;
    if (names.length <= room) return [];
    const has = room === 0 ? `no ${slot} slot` : `only ${count(room, `${slot} slot`)}`;
    return [`${flyer.name} has ${has}, for ${names.join(' and ')}.`];
  });
  return [...fitted.flatMap((held) => whyNotFor(flyer, held) ?? []), ...crowded];
}

/** Pilots and upgrades together, so the pilot Luke rules out the crew Luke. One entry for each use. */
export const uniqueNamesIn = (ships: Member[]): string[] =>
  ships
    .flatMap((member) => [pilot(member.pilot), ...member.upgrades.map(upgrade)])
    .filter(({ unique }) => unique)
    .map(({ name }) => name);

export function repeatedNames(ships: Member[]): string[] {
  const names = uniqueNamesIn(ships);
  return [...new Set(names.filter((name, place) => names.indexOf(name) < place))];
}

/** RU-9: a side needs one such ship. */
export const canAttackPort = (member: Member): boolean =>
  chassis[pilot(member.pilot).chassis].base === 'small' &&
  member.upgrades.some((id) => upgrade(id).weapon?.attacksPort);

/** Every reason that the squad cannot be played. */
export function squadProblems({ side, ships }: Squad, budget: Budget = {}): Reason[] {
  const under = (rule: RuleId, reasons: string[]) => [...new Set(reasons)].map((reason) => ({ reason, rule }));
  const excess = -pointsLeft({ side, ships }, budget);
  const isDogfight = budget.points !== undefined;
  const overLimit = `The squad is ${count(excess, 'point')} over the limit of ${limitFor(side, budget)}${isDogfight ? '' : ` for ${A_MEMBER_OF[side]} seat`}.`;
  const strangers = ships.map((member) => pilot(member.pilot)).filter((flyer) => sideOf(flyer) !== side);
  return [
    ...under(isDogfight ? 'DF-2' : 'TR-42', excess > 0 ? [overLimit] : []),
    ...under('XW-37', [
      ...(ships.length === 0 ? ['The squad has no ships.'] : []),
      ...strangers.map(({ name }) => `${name} is not ${A_MEMBER_OF[side]} pilot.`),
      ...ships.flatMap(fittingProblems),
      ...repeatedNames(ships).map((name) => `${name} is unique, and is in the squad more than once.`),
    ]),
  ];
}

export const verdictOn = (squad: Squad, budget: Budget = {}): Verdict => ({
  points: sum(squad.ships.map(printedPointsOf)),
  scenarioPoints: sum(squad.ships.map(scenarioPointsOf)),
  problems: squadProblems(squad, budget).map(({ reason }) => reason),
});
