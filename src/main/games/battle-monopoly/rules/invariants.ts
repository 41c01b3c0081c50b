import { AT, LOTS, REGIONS, SPACES, groupOf, isProperty } from '@shared/battle-monopoly/board';
import { ALL_CARDS } from '@shared/battle-monopoly/card-ids';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { deedIn, type Table } from '@shared/battle-monopoly/table';
import { SIDES } from '@shared/play';
import { stillIn } from './players';
import { hasUnitsOn, isBroken, lotsOwned, owned, ownsAll, unitsIn } from './property/holdings';
import type { Play } from './state';

const isCount = (amount: number) => Number.isSafeInteger(amount) && amount >= 0;
const failed = (checks: [holds: boolean, problem: string][]) =>
  checks.flatMap(([holds, problem]) => (holds ? [] : [problem]));

function cardProblems({ table, secrets }: Play): string[] {
  const cards = [
    ...SIDES.flatMap((side) => [...secrets.cards[side], ...secrets.adventures[side], ...table.adventureDiscards[side]]),
    ...table.players.flatMap(({ items, held }) => [...items, ...held.map(({ card }) => card)]),
    ...table.deeds.flatMap(({ meet }) => meet ?? []),
    ...table.drawn,
  ];
  const seen = new Set(cards);
  return failed([
    [seen.size === cards.length, 'A card is in two places.'],
    [ALL_CARDS.every((card) => seen.has(card)), 'A card is lost.'],
  ]);
}

function deedProblems(table: Table, space: number): string[] {
  const deed = deedIn(table, space);
  const { owner } = deed;
  const problems = failed([
    [isCount(deed.fighters) && isCount(deed.capitals), 'has a broken count of units'],
    [owner === null || (isProperty(space) && stillIn(table, owner) !== undefined), 'has an impossible owner'],
    [unitsIn(deed) === 0 || (owner !== null && groupOf(space) !== null), 'cannot hold units'],
    [owner !== null || (!deed.isMortgaged && deed.bills.length === 0), 'is the bank’s, but mortgaged or billed'],
    [owner === null || deed.claim === null, 'is both owned and claimed'],
    [
      deed.sabotage === null || (deed.sabotage === 'untilRepaired') === (owner !== null),
      'has the wrong kind of sabotage',
    ],
  ]);
  return problems.map((problem) => `${spaceName(table, space)} ${problem}.`);
}

/** BR-34: a player's fighters in a region are all mercs exactly when it is neither whole nor broken from whole. */
function hasSoundRegions(table: Table, id: CharacterId): boolean {
  return REGIONS.every((region) => {
    const manned = lotsOwned(table, id, region).filter((lot) => hasUnitsOn(table, [lot]));
    const mercs = manned.filter((lot) => deedIn(table, lot).areMercs).length;
    if (manned.length === 0 || table.battle) return true;
    if (ownsAll(table, id, LOTS[region])) return mercs === 0;
    return mercs === manned.length || (mercs === 0 && isBroken(table, id, region));
  });
}

export function violations(play: Play): string[] {
  const { table } = play;
  const playerProblems = table.players.flatMap((player) =>
    failed([
      [
        [player.cash, player.lostTurns, player.experience].every(isCount),
        'has negative or fractional cash, turns or experience',
      ],
      [!player.jail || player.space === AT.jail, 'is a prisoner outside Jail'],
      [!player.frozen || player.space === AT.jabbasPalace, 'is frozen outside Jabba’s Palace'],
      [
        !player.isBankrupt ||
          player.cash + player.items.length + player.held.length + owned(table, player.id).length === 0,
        'is bankrupt but owns something',
      ],
      [hasSoundRegions(table, player.id), 'has mercs or regulars where they cannot be'],
    ]).map((problem) => `${player.id} ${problem}.`),
  );
  return [
    ...cardProblems(play),
    ...SPACES.flatMap((space) => deedProblems(table, space)),
    ...playerProblems,
    ...failed([[isCount(table.pot), 'The pot is broken.']]),
  ];
}
