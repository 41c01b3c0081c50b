// Seeded players and tables for the tests that play whole games.
import { botChance, choiceFor } from '@engine/bot-seats';
import { pickOne, randomBelow, seededChance, shuffled, type Chance } from '@engine/chance';
import type { BotMove, GameState } from '@engine/game';
import { Match } from '@engine/match';
import { Refusal } from '@engine/refusal';
import { percent } from '@engine/testing/playthroughs';
import { LOTS, REGIONS, SPACES, STARSHIPS, UTILITIES } from '@shared/battle-monopoly/board';
import { ALL_CARDS } from '@shared/battle-monopoly/card-ids';
import { CHARACTER_IDS, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { PROPOSE_LIMIT, PROPOSE_TRADE, type MonopolyDecision, type Verb } from '@shared/battle-monopoly/decision';
import { DEFAULT_SETTINGS, LATER_SETTINGS, type Settings, type Setup } from '@shared/battle-monopoly/setup';
import { playerIn, type Goods, type Table } from '@shared/battle-monopoly/table';
import { random } from '../bots/random';
import { start as startFrom } from '../phases/machine';
import { openingPlay } from '../rules/opening';
import { changeDeed } from '../rules/property/deeds';
import { owned } from '../rules/property/holdings';
import type { Play } from '../rules/state';
import { battleMonopoly } from '..';

export type Driver = (decision: MonopolyDecision, table: Table, chance: Chance) => BotMove;

export const stateOf = (match: Match) => match.position.state as GameState<Play>;

/** Takes an option with no match around it. */
export const stepFrom = (state: GameState<Play>, option: string) =>
  battleMonopoly.choose(state, choiceFor(battleMonopoly.decisions(state)[0]!, { option }));

export const firstOption: Driver = ({ options }) => ({ option: options[0]!.id });
export const lastOption: Driver = ({ options }) => ({ option: options.at(-1)!.id });
export const aimless: Driver = (decision, _table, chance) =>
  decision.vote ? { option: 'accept' } : random.choose({ decision, chance, view: () => undefined as never });

/** Mostly what the player has, and now and then anything at all. */
function someGoods(table: Table, id: CharacterId, chance: Chance): Goods {
  const { cash = 0, items = [], held = [] } = table.players.find((player) => player.id === id) ?? {};
  const some = <T>(own: T[], any: T[]) => [
    ...own.filter(() => percent(chance, 20)),
    ...(percent(chance, 8) ? [pickOne(chance, any)] : []),
  ];
  return {
    cash: percent(chance, 8) ? pickOne(chance, [-1, 0.5, cash + 1]) : randomBelow(chance, cash + 1),
    properties: some(owned(table, id), [...SPACES, 40]),
    cards: some([...items, ...held.map(({ card }) => card)], [...ALL_CARDS, 'XX-1']),
  };
}

export function anyProposal(table: Table, from: CharacterId, chance: Chance) {
  const partner = pickOne(chance, percent(chance, 10) ? CHARACTER_IDS : table.order);
  return { with: partner, give: someGoods(table, from, chance), take: someGoods(table, partner, chance) };
}

const LIKED: Verb[][] = [
  ['buy', 'buildCapital', 'buildFighter', 'hireMerc'],
  ['attackProperty', 'pressOn', 'redirect'],
  ['draw', 'meet', 'attack', 'duel', 'dogfight', 'blockade', 'sabotage', 'free'],
];
const SELLING: Verb[] = ['sellFighter', 'sellCapital', 'mortgage'];

/** Builds, fights and haggles, and seldom sells unless in debt. Many of its proposals are illegal. */
export const warlike: Driver = (decision, table, chance) => {
  const { kind, options, forms, seat } = decision;
  const hasForm = (id: string) => forms.some((form) => form.id === id);
  if (hasForm(PROPOSE_TRADE) && percent(chance, 15)) {
    return { option: PROPOSE_TRADE, payload: anyProposal(table, seat, chance) };
  }
  if (hasForm(PROPOSE_LIMIT) && percent(chance, 1)) {
    return { option: PROPOSE_LIMIT, payload: { rounds: table.settings.roundLimit! + randomBelow(chance, 3) - 1 } };
  }
  for (const verbs of LIKED) {
    const liked = options.filter(({ verb }) => verbs.includes(verb));
    if (liked.length > 0 && percent(chance, 60)) return { option: pickOne(chance, liked).id };
  }
  const kept = kind === 'debt' || percent(chance, 10) ? options : options.filter(({ verb }) => !SELLING.includes(verb));
  return aimless({ ...decision, options: kept }, table, chance);
};

/** Makes one choice. A refused proposal is drawn again, as a person would try again. */
export function playOne(match: Match, driver: Driver) {
  const [before, decision, chance] = [stateOf(match), match.waiting[0], botChance(match)];
  for (let refusals = 0; ; refusals++) {
    const choice = choiceFor(decision, driver(decision, before.context.table, chance));
    try {
      const events = match.choose(choice).events;
      return { before, decision, choice, events, refusals, after: stateOf(match) };
    } catch (error) {
      if (!(error instanceof Refusal) || choice.payload === undefined) throw error;
    }
  }
}

export function* choicesOf(match: Match, driver: Driver) {
  while (!match.result) {
    if (match.position.step > 20_000) throw new Error('The game stalled.');
    yield playOne(match, driver);
  }
}

/** Seven seeds in a row cover 2 to 8 players. The characters and the variant's options are drawn at random. */
export function setupFor(seed: number, roundLimit: number): Setup {
  const chance = seededChance(seed, 1);
  const characters = shuffled(chance, CHARACTER_IDS).slice(0, 2 + (seed % 7));
  const switches = Object.entries(DEFAULT_SETTINGS).filter(
    ([name, value]) => typeof value === 'boolean' && !(name in LATER_SETTINGS),
  );
  const settings = {
    ...LATER_SETTINGS,
    ...Object.fromEntries(switches.map(([name]) => [name, percent(chance, 50)])),
    dockingTax: pickOne(chance, [0, 75, 200, 999]),
    bounty: pickOne(chance, [0, 75, 999]),
    roundLimit,
  } as Settings;
  settings.sideVictory &&= new Set(characters.map(sideOf)).size > 1;
  return { characters, settings };
}

/** The board is all dealt out: whole regions with regulars, and split ones with mercs and mortgages. */
function buildUp(table: Table, chance: Chance): void {
  const anyone = () => pickOne(chance, table.order);
  for (const region of REGIONS) {
    const landlord = percent(chance, 50) ? anyone() : null;
    const owners = LOTS[region].map(() => landlord ?? anyone());
    const areMercs = new Set(owners).size > 1;
    const level = randomBelow(chance, 6);
    LOTS[region].forEach((lot, place) => {
      const fighters = areMercs && level > 0 ? randomBelow(chance, 5) : Math.min(level, 4);
      const capitals = !areMercs && level === 5 ? 1 : 0;
      const isMortgaged = level === 0 && percent(chance, 50);
      changeDeed(table, lot, { owner: owners[place], fighters, capitals, areMercs, isMortgaged });
    });
  }
  for (const space of [...STARSHIPS, ...UTILITIES]) {
    changeDeed(table, space, { owner: anyone(), isMortgaged: percent(chance, 30) });
  }
  table.isBlackMarketOpen = true;
}

export const STARTS = ['fresh', 'poor', 'built up'] as const;

export function newGame(seed: number, start: (typeof STARTS)[number], roundLimit: number): Match {
  const setup = setupFor(seed, roundLimit);
  const context = openingPlay(setup, seed);
  const chance = seededChance(seed, 2);
  if (start === 'built up') buildUp(context.table, chance);
  for (const id of start === 'fresh' ? [] : setup.characters) {
    playerIn(context.table, id).cash = randomBelow(chance, start === 'poor' ? 60 : 1500);
  }
  const opening = startFrom(context);
  return new Match({ game: battleMonopoly, setup, seed }, { step: 0, choice: null, ...opening });
}

/** The same table, with every face-down deck in another order and other dice to come. */
export const withOtherSecrets = (state: GameState<Play>, seed: number) =>
  battleMonopoly.hidden.withFreshChance(state, seededChance(seed, 9));
