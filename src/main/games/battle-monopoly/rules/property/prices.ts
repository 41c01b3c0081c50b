// What a property costs and what a landing charges, for this character and why (BR-20 to BR-24).
import type { Quote, Rent } from '@shared/battle-monopoly/aids';
import { STARSHIPS, UTILITIES, spaceAt } from '@shared/battle-monopoly/board';
import { CHARACTERS, hasAbility, nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import {
  amountOn,
  priceOf,
  rentsOf,
  reworded,
  starshipRents,
  utilityFactors,
  type Edition,
} from '@shared/battle-monopoly/edition';
import { BASE_FIGHTERS, INTEREST_PERCENT, mortgageValue } from '@shared/battle-monopoly/figures';
import { dollars, multipleInWords } from '@shared/battle-monopoly/phrases';
import {
  deedIn,
  playerIn,
  type Arrival,
  type CardId,
  type Deed,
  type Player,
  type Table,
} from '@shared/battle-monopoly/table';
import type { RuleId } from '@shared/play';
import { count } from '@shared/words';
import { guideThrough, heldAs, itemOf } from '../drawing/belongings';
import { isInWholeRegion, owned, ownerOf, regionInWords } from './holdings';

const CAPITAL_RENT = 5;

/** IC-8. */
export const cardUtilityFactor = (edition: Edition): number => amountOn(edition, 'IC-8', 'timesDice', 10);

export const modifierOf = (id: CharacterId, space: number) =>
  CHARACTERS[id].modifiers.find(({ spaces }) => spaces.includes(space));

export function priceFor(table: Table, id: CharacterId, space: number): Quote {
  const price = priceOf(table, space);
  const change = modifierOf(id, space)?.price;
  if (!change) return { amount: price, reasons: [] };
  const [amount, how] =
    'times' in change
      ? [Math.floor(price * change.times), change.times === 0 ? 'nothing' : multipleInWords(change.times)]
      : [price + change.plus, `${dollars(Math.abs(change.plus))} ${change.plus < 0 ? 'less' : 'more'}`];
  return {
    amount: Math.max(0, amount),
    reasons: [`the printed price is ${dollars(price)}, and ${nameOf(id)} pays ${how}`],
  };
}

/** BR-4: interest is the only sum that rounds up. */
export const interestOn = (table: Table, space: number): number =>
  Math.ceil((mortgageValue(table, space) * INTEREST_PERCENT) / 100);

/** A lot's printed rent with this many fighters. */
export const rentWith = (table: Table, space: number, fighters: number): number =>
  rentsOf(table, space)[Math.min(fighters, BASE_FIGHTERS)] ?? 0;

export const capitalRent = (table: Table, lot: number): number => rentsOf(table, lot)[CAPITAL_RENT] ?? 0;

const doFightersEarn = ({ settings }: Table, { fighters, areMercs }: Deed) =>
  fighters > 0 && (!areMercs || settings.mercRent);

/** What a lot earns with no mortgage or bill in the way. */
export function fullRent(table: Table, lot: number, isWhole: boolean): number {
  const deed = deedIn(table, lot);
  if (deed.capitals > 0) return capitalRent(table, lot);
  return doFightersEarn(table, deed)
    ? rentWith(table, lot, deed.fighters)
    : rentWith(table, lot, 0) * (isWhole ? 2 : 1);
}

const none = (reason: string, rule: RuleId): Rent => ({ amount: 0, reasons: [reason], rule });

function lotRent(table: Table, lot: number, owner: CharacterId): Rent {
  const { region } = spaceAt(lot);
  const deed = deedIn(table, lot);
  const isWhole = isInWholeRegion(table, owner, lot);
  const amount = fullRent(table, lot, isWhole);
  const rent = (rule: RuleId, ...reasons: string[]) => ({ amount, reasons, rule });
  if (deed.capitals > 0) return rent('BR-31', 'it has a capital ship');
  if (doFightersEarn(table, deed)) {
    const [rule, unit] = deed.areMercs ? ['BR-33', 'merc'] : ['BR-31', 'fighter'];
    return rent(rule, `it has ${count(deed.fighters, unit)}`);
  }
  if (region && isWhole) return rent('MB-6', `owning all of ${regionInWords(table, region)} doubles it`);
  return deed.fighters > 0 ? rent('BR-33', 'mercs do not raise rent in this game') : rent('MB-5');
}

/** What an owned property charges before the visitor's own modifiers (MB-5 to MB-7, BR-31, BR-33). */
export function tableRent(table: Table, space: number): Rent {
  const { owner, isMortgaged, sabotage, bills } = deedIn(table, space);
  if (!owner) return none('nobody owns it', 'MB-5');
  if (isMortgaged) return none('it is mortgaged', 'MB-5');
  if (sabotage) return none('it is sabotaged', 'BR-56');
  if (bills.length > 0) return none('its owner has an unpaid bill for it', 'BR-82');
  const { kind } = spaceAt(space);
  if (kind === 'lot') return lotRent(table, space, owner);
  if (kind === 'starship') {
    const ships = owned(table, owner, STARSHIPS).length;
    const reasons = ships > 1 ? [`${nameOf(owner)} owns ${ships} starships`] : [];
    return { amount: starshipRents(table)[ships - 1] ?? 0, reasons, rule: 'MB-7' };
  }
  const utilities = owned(table, owner, UTILITIES).length;
  const reasons = utilities > 1 ? [`${nameOf(owner)} owns both utilities`] : [];
  return { amount: 0, timesDice: utilityFactors(table)[utilities - 1] ?? 0, reasons, rule: 'MB-7' };
}

interface Visit {
  cardRent?: Arrival['cardRent'];
  /** Held at a blockade, which is no landing, so an Escort or Guide that has not set out does not help. */
  isCaught?: boolean;
}

function waivedRent(table: Table, id: CharacterId, space: number, { isCaught }: Visit): Rent | null {
  const player = playerIn(table, id);
  const { alignment } = spaceAt(space);
  if (modifierOf(id, space)?.rent === 0) return none(`${nameOf(id)} is always welcome there`, 'BR-21');
  if (alignment === 'neutral' && itemOf(player, 'protocolDroid'))
    return none(reworded(table, 'a Protocol Droid waives rent on Neutral property'), 'BM-63');
  const guide = guideThrough(player, alignment);
  if (!guide || (isCaught && guide.stage === 'waiting')) return null;
  return guide.as === 'escort'
    ? none("the Moff's escort waives rent in Imperial territory", 'BR-78')
    : none("the Noble's guide waives rent in Neutral territory", 'BR-78');
}

export const isFree = ({ amount, timesDice }: Quote): boolean => amount === 0 && !timesDice;

/** What this character pays another owner. A reason to pay nothing overrides every other modifier. */
export function rentFor(table: Table, id: CharacterId, space: number, visit: Visit = {}): Rent {
  const base = tableRent(table, space);
  if (isFree(base)) return base;
  const waived = waivedRent(table, id, space, visit);
  if (waived) return waived;

  const own = modifierOf(id, space)?.rent ?? 1;
  const times = own * (visit.cardRent === 'double' ? 2 : 1);
  const reasons = [
    ...(visit.cardRent === 'tenTimes' ? ['the card sets it'] : base.reasons),
    ...(visit.cardRent === 'double' ? ['the card doubles it'] : []),
    ...(own === 1 ? [] : [`${nameOf(id)} pays ${multipleInWords(own)} there`]),
  ];
  const rule = own !== 1 || visit.cardRent ? 'BR-21' : base.rule;
  if (!base.timesDice) return { amount: Math.floor(base.amount * times), reasons, rule };
  const factor = visit.cardRent === 'tenTimes' ? cardUtilityFactor(table) : base.timesDice;
  return { amount: 0, timesDice: factor * times, reasons, rule };
}

/** A utility's rent goes by the roll. */
export const rentOnRoll = ({ amount, timesDice = 0 }: Quote, roll: number): number =>
  amount + Math.floor(timesDice * roll);

export const dockingTaxOn = (table: Table, id: CharacterId): number =>
  owned(table, id, STARSHIPS).length * table.settings.dockingTax;

export const dockingWaiverOf = (player: Player): CardId | undefined =>
  heldAs(player, 'dockingPass') ?? itemOf(player, 'handComputer');

/** For warnings and suggestions. A card that can cancel the charge is taken to be used. `roll` sets a utility's rent. */
export function landingCharge(table: Table, id: CharacterId, space: number, roll: number, visit?: Visit): number {
  const { kind } = spaceAt(space);
  if (kind === 'bounty') return hasAbility(id, 'bountyClaim') ? 0 : table.settings.bounty;
  if (kind === 'dockingTax') return dockingWaiverOf(playerIn(table, id)) ? 0 : dockingTaxOn(table, id);
  if ((ownerOf(table, space) ?? id) === id) return 0;
  return rentOnRoll(rentFor(table, id, space, visit), roll);
}

export const inBrackets = (reasons: string[]): string => (reasons.length > 0 ? ` (${reasons.join('; ')})` : '');
