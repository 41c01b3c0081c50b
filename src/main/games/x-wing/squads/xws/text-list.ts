// A squad written as text, turned into the XWS that it stands for. The text need name no faction, ship or slot.
import { sum } from '@engine/statistics';
import { MAX_SHIP_UPGRADES, MAX_SQUAD_SHIPS } from '@shared/x-wing/squad';
import { slotsOf } from '../legality';
import { factionNamed } from './dialects';
import { nameIndex, type XwsCard } from './name-index';
import { isCardName, isShipName, listsIn, namesCard, type Item, type Line } from './text-lines';

/** No crew card costs this much, and no pilot of the same name costs less. */
const CHEAPEST_PILOT = 12;
/** A line with a figure this large is a heading, unless it names a card. */
const WHOLE_SQUAD = 60;

interface Entry {
  pilot: Item;
  ship?: Item;
  upgrades: Item[];
  copies: number;
}

const pilotsCalled = ({ name }: Item) => nameIndex().pilots.called(name);
const upgradesCalled = ({ name }: Item) => nameIndex().upgrades.called(name);

const isShip = ({ name }: Item) => isShipName(name) && !isCardName(name);

function hasSlotFor({ pilot }: Entry, upgrades: XwsCard[]): boolean {
  const id = pilotsCalled(pilot)[0]?.id;
  return id === undefined || slotsOf({ pilot: id, upgrades: [] }).some((slot) => upgrades[0]?.place === slot);
}

/** Whether a card starts a ship. Chewbacca may be a pilot or crew, and a misspelt card anything. */
function isPilot(item: Item, line: Line, above: Entry, isShipALine: boolean): boolean {
  const [pilots, upgrades] = [pilotsCalled(item), upgradesCalled(item)];
  if (pilots.length > 0 !== upgrades.length > 0) return pilots.length > 0;
  const hasNoSeat = pilots.length > 0 && !hasSlotFor(above, upgrades);
  // Further along a line, a figure may be the whole ship's.
  if (line.items.includes(above.pilot) || above.ship === line.items[0]) return hasNoSeat;
  if (item.cost !== undefined) return item.cost >= CHEAPEST_PILOT;
  return isShipALine || line.followsBlank || hasNoSeat;
}

function entriesOf(lines: Line[]): Entry[] {
  const isShipALine = lines.some(({ items: [first, second] }) => first && second && pilotsCalled(first).length > 0);
  const entries: Entry[] = [];
  for (const line of lines) {
    for (const item of line.items) {
      const above = entries.at(-1);
      if (isShip(item)) {
        // First on its line and with no cost, it belongs to the pilots that follow.
        if (above && (item !== line.items[0] || item.cost !== undefined)) above.ship = item;
      } else if (!above || isPilot(item, line, above, isShipALine)) {
        entries.push({ pilot: item, ship: line.items.slice(0, 1).find(isShip), upgrades: [], copies: item.copies });
      } else if (item.copies > 1 && item === line.items.at(-1) && line.items.includes(above.pilot) && item.cost) {
        // "Pilot + Upgrade (23) x2" repeats the ship.
        above.upgrades.push(item);
        above.copies = item.copies;
      } else if (above.upgrades.length <= MAX_SHIP_UPGRADES) above.upgrades.push(...copiesOf(item, item.copies));
    }
  }
  return entries;
}

/** One too many is enough for the squad to be refused. */
const copiesOf = <Value>(value: Value, copies: number): Value[] =>
  Array.from({ length: Math.min(copies, MAX_SQUAD_SHIPS + 1) }, () => value);

/** What the list says that the whole ship costs. Beside "x3" a figure may be for one or for all. */
function statedCost({ pilot, ship, upgrades, copies }: Entry): number | undefined {
  const costs = [ship?.cost ?? pilot.cost, ...upgrades.map(({ cost }) => cost)].filter((cost) => cost !== undefined);
  return costs.length > 0 && copies === 1 ? sum(costs) : undefined;
}

/** The side that most of the pilots fly for. */
function factionOf(entries: Entry[]): string {
  const votes = (faction: string) =>
    entries.filter(({ pilot }) => pilotsCalled(pilot).some((listing) => listing.faction === faction)).length;
  return ['rebel', 'imperial', 'scum'].reduce((top, faction) => (votes(faction) > votes(top) ? faction : top));
}

/** Of pilots with one name, the one that the cost fits, or else the game's own. */
function pilotOf(entry: Entry, faction: string) {
  const { pilot, ship, upgrades } = entry;
  const points = statedCost(entry);
  const printed = sum(upgrades.map((item) => upgradesCalled(item)[0]?.points ?? 0));
  const called = pilotsCalled(pilot);
  const allied = called.filter((listing) => listing.faction === faction);
  const listing = allied.find((one) => one.points + printed === points) ?? allied[0] ?? called[0];
  return { name: pilot.name, ship: ship?.name ?? listing?.place, upgrades: upgrades.map(({ name }) => name), points };
}

const hasCost = ({ items }: Line) => items.some(({ cost }) => cost !== undefined);
const wordsOf = ({ items }: Line) => items.map(({ name }) => name).join(', ');

const isNearPilot = ({ items: [first] }: Line) => nameIndex().pilots.nearestName(first?.name ?? '') !== undefined;

/** A misspelt first pilot must not be taken for a heading, or the squad would silently lose a ship. */
function isHeading(line: Line, isPriced: boolean): boolean {
  if (namesCard(line)) return false;
  if (!hasCost(line)) return isPriced || !isNearPilot(line);
  return line.items.length === 1 && line.items.every(({ cost = 0 }) => cost >= WHOLE_SQUAD);
}

function squadOf(lines: Line[]) {
  const isPriced = lines.filter(namesCard).some(hasCost);
  const start = lines.findIndex((line) => !isHeading(line, isPriced));
  const headings = lines.slice(0, start).map(wordsOf);
  const entries = entriesOf(lines.slice(start));
  const faction = headings.map(factionNamed).find(Boolean) ?? factionOf(entries);
  return {
    name: headings.find((words) => !factionNamed(words) && !isShipName(words)),
    faction,
    pilots: entries.slice(0, MAX_SQUAD_SHIPS + 1).flatMap((entry) => copiesOf(pilotOf(entry, faction), entry.copies)),
  };
}

/** None if the text names no card. */
export const squadsInText = (text: string): unknown[] =>
  listsIn(text)
    .filter((lines) => lines.some((line) => namesCard(line) || (hasCost(line) && isNearPilot(line))))
    .map(squadOf);
