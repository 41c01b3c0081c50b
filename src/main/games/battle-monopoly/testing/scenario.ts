// Sets a table by hand and plays it through the real charts. An unscripted roll or draw fails the test.
import { choiceFor } from '@engine/bot-seats';
import type { GameState, Step } from '@engine/game';
import { Match, type Origin } from '@engine/match';
import { AT, ahead } from '@shared/battle-monopoly/board';
import { deckOf, isAdventure } from '@shared/battle-monopoly/card-ids';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyDecision } from '@shared/battle-monopoly/decision';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { DEFAULT_SETTINGS, type Settings } from '@shared/battle-monopoly/setup';
import { deedIn, playerIn, type Deed, type Player, type Table } from '@shared/battle-monopoly/table';
import { klona } from 'klona/json';
import { send } from '../phases/machine';
import { openingPlay } from '../rules/opening';
import type { Play } from '../rules/state';
import { viewOf } from '../view';
import { battleMonopoly } from '..';

export interface PlayerSpec extends Partial<Player> {
  /** Spaces, or spaces with what is on them: `[5, 15]`, `{ 6: { fighters: 2 }, 8: {} }`. */
  owns?: number[] | Record<number, Partial<Deed>>;
}

export interface Options extends Partial<Omit<Table, 'settings' | 'deeds' | 'players'>> {
  settings?: Partial<Settings>;
  /** For spaces that nobody owns, such as one with a Meet card. */
  deeds?: Record<number, Partial<Deed>>;
}

export const IN_JAIL = { turns: 0, isCaptive: false };
export const MORTGAGED = { isMortgaged: true };

/** For `owns`: these lots with this many fighters each. `fleet(LOTS.hoth, [2, 2, 1])`. */
export const fleet = (lots: number[], fighters: number[], more: Partial<Deed> = {}) =>
  Object.fromEntries(lots.map((lot, place) => [lot, { fighters: fighters[place], ...more }]));

const pileOf = (play: Play, card: string) => play.secrets[isAdventure(card) ? 'adventures' : 'cards'][deckOf(card)];

function pull(play: Play, card: string) {
  for (const pile of [pileOf(play, card), play.table.adventureDiscards[deckOf(card)]]) {
    if (pile.includes(card)) return void pile.splice(pile.indexOf(card), 1);
  }
  throw new Error(`${card} is not in its deck.`);
}

/** The players act in the order given, in every round, and the first is at the start of their turn in round 1. */
export const scenario = (players: Partial<Record<CharacterId, PlayerSpec>>, options: Options = {}) =>
  new Scenario(players, options);

/** Luke plays first, and Vader only makes up the table. */
export const lukeWith = (luke: PlayerSpec, options?: Options) => scenario({ luke, vader: {} }, options);

export class Scenario {
  match: Match;
  events: MonopolyEvent[];
  private readonly origin: Origin;
  private stacked: string[] = [];
  private orderDice: number[] = [];

  constructor(players: Partial<Record<CharacterId, PlayerSpec>>, { settings, deeds = {}, ...table }: Options) {
    const characters = Object.keys(players) as CharacterId[];
    const setup = { characters, settings: { ...DEFAULT_SETTINGS, ...settings } };
    const play = openingPlay(setup, 1);
    Object.assign(play.table, { round: 1, queue: [...characters] }, klona(table));
    const lay = (space: number, deed: Partial<Deed>) =>
      (play.table.deeds[space] = { ...play.table.deeds[space], ...deed });
    for (const [space, deed] of Object.entries(deeds)) lay(Number(space), deed);
    for (const id of characters) {
      const { owns = [], ...spec } = players[id]!;
      const player = Object.assign(playerIn(play.table, id), klona(spec));
      if (player.jail) player.space = AT.jail;
      if (player.frozen) player.space = AT.jabbasPalace;
      const entries = Array.isArray(owns) ? owns.map((space) => [space, {}] as const) : Object.entries(owns);
      for (const [space, deed] of entries) lay(Number(space), { owner: id, ...deed });
      for (const card of [...player.items, ...player.held.map((held) => held.card)]) pull(play, card);
    }
    for (const { meet } of play.table.deeds) if (meet) pull(play, meet);
    play.secrets.chance.script = { plain: [], order: this.orderScript(play) };

    // Answering an empty question at the end of the order phase lets the chart run into the first turn.
    play.stack = [{ type: 'breakOut', player: characters[0] }];
    const opening = send(
      { value: { order: 'roll' }, context: play },
      { type: 'choose', seat: characters[0], effects: [] },
    );
    this.origin = { game: battleMonopoly, setup, seed: 1 };
    this.match = new Match(this.origin, { step: 0, choice: null, ...opening });
    this.events = opening.events;
  }

  get state() {
    return this.match.position.state as GameState<Play>;
  }
  get play() {
    return this.state.context;
  }
  get table() {
    return this.play.table;
  }
  get view() {
    return viewOf(this.state);
  }
  get aids() {
    return battleMonopoly.aids(this.view);
  }
  get result() {
    return this.match.result;
  }
  get decision() {
    return this.match.waiting[0] as MonopolyDecision;
  }
  /** The ids on offer. */
  get options() {
    return this.decision.options.map(({ id }) => id);
  }
  /** Each player's cash, in seat order. */
  get balances() {
    return this.table.players.map(({ cash }) => cash);
  }
  get log() {
    return this.events.flatMap(({ text }) => text || []);
  }
  /** Scripted dice that nothing has rolled yet. */
  get diceLeft() {
    return this.play.secrets.chance.script!.plain.map(Number);
  }

  player(id: CharacterId) {
    return playerIn(this.table, id);
  }
  cash(id: CharacterId) {
    return this.player(id).cash;
  }
  deed(space: number) {
    return deedIn(this.table, space);
  }
  fighters(lots: number[]) {
    return lots.map((lot) => this.deed(lot).fighters);
  }
  /** The ids on offer that start in one of these ways. */
  offered(...starts: string[]) {
    return this.options.filter((id) => starts.some((start) => id.startsWith(start)));
  }
  option(id: string) {
    return this.decision.options.find((option) => option.id === id);
  }
  /** Why an option is barred, or undefined if it is not listed as barred. */
  reason(id: string) {
    return this.decision.barred.find((option) => option.id === id)?.reason;
  }
  eventsOf<Type extends MonopolyEvent['type']>(type: Type) {
    return this.events.filter((event) => event.type === type) as (MonopolyEvent & { type: Type })[];
  }

  /** One of the table's questions. */
  ask(question: unknown) {
    return battleMonopoly.answer(this.view, this.match.decisions, question);
  }

  /** Changes the game behind the rules' back. */
  edit(change: (play: Play) => void) {
    const context = klona(this.play);
    change(context);
    this.match = new Match(this.origin, { ...this.match.position, state: { ...this.state, context } });
    return this;
  }

  /** Adds to the dice to come. In a fight the attacker rolls first, and against a card the player does. */
  dice(...faces: number[]) {
    return this.edit((play) => play.secrets.chance.script!.plain.push(...faces.map(String)));
  }

  /** The next roll for order: two dice for each player in seat order, then for each tie. */
  nextOrder(...faces: number[]) {
    this.orderDice = faces;
    return this;
  }

  /** Puts cards on top of their decks, the first on top. */
  stack(...cards: string[]) {
    this.stacked.push(...cards);
    return this.edit((play) => {
      for (const card of cards.toReversed()) {
        pull(play, card);
        pileOf(play, card).unshift(card);
      }
    });
  }

  choose(option: string, payload?: unknown) {
    this.edit((play) => (play.secrets.chance.script!.order = this.orderScript(play)));
    const { events } = this.match.choose(choiceFor(this.decision, { option, payload }));
    this.events.push(...events);
    if (events.some(({ type }) => type === 'orderRolled')) this.orderDice = [];
    const drawn = [...events.flatMap((event) => (event.type === 'cardDrawn' ? event.card : [])), ...this.table.drawn];
    const stray = drawn.find((card) => !this.stacked.includes(card));
    if (stray) throw new Error(`Unscripted draw of ${stray}. Stack the card first.`);
    return this.checked();
  }

  /** Takes an option that leads to these dice. */
  rollFor(option: string, ...faces: number[]) {
    return this.dice(...faces).choose(option);
  }

  /** A Character Attack, which the target answers with `stance`. */
  attack(target: CharacterId, stance: 'defend' | 'fight-back', ...faces: number[]) {
    return this.choose(`attack:${target}`).rollFor(stance, ...faces);
  }

  /** Concedes or calls the game (BR-97). */
  intervene(id: string) {
    return this.goOn(battleMonopoly.rights.apply(this.state, id));
  }

  /** The host's clock says that the time is up, or that it no longer is (BR-106). */
  callTime(isUp: boolean) {
    return this.goOn(battleMonopoly.clock!.callTime(this.state, isUp));
  }

  /** Rolls these one or two dice to move, or to try for doubles. `later` are the dice that follow unasked. */
  roll(faces: number[], ...later: number[]) {
    return this.rollFor(this.option('escape') ? 'escape' : `roll:${faces.length}`, ...faces, ...later);
  }

  /** Moves the active player three spaces short of `space` and rolls 1 + 2. Landing on 1 or 2 passes Go. */
  landOn(space: number, ...later: number[]) {
    this.edit(({ table }) => {
      playerIn(table, table.turn!.player).space = ahead(space, -3);
      table.turn!.startSpace = AT.freeParking;
    });
    return this.roll([1, 2], ...later);
  }

  /** Lands on a property and leaves it with the bank. */
  passUp(space: number, ...later: number[]) {
    return this.landOn(space, ...later).choose('decline');
  }

  end(...later: number[]) {
    return this.rollFor('end', ...later);
  }

  /** A whole turn in which nothing happens, except that the player ends on Free Parking. */
  pass() {
    return this.landOn(AT.freeParking).end();
  }

  /** Like `pass`, but stops at the end of the turn with the player put on `space`, ready for Property Combat. */
  standOn(space: number) {
    return this.landOn(AT.freeParking).edit(({ table }) => (playerIn(table, table.turn!.player).space = space));
  }

  private goOn({ state, events }: Step<Play, MonopolyEvent>) {
    this.events.push(...events);
    this.match = new Match(this.origin, { step: this.match.position.step + 1, choice: null, state, events });
    return this.checked();
  }

  private checked() {
    const broken = battleMonopoly.violations(this.state);
    if (broken.length > 0) throw new Error(broken.join(' '));
    return this;
  }

  private orderScript({ table }: Play) {
    const left = table.players.filter(({ isBankrupt }) => !isBankrupt);
    // A bankruptcy within the step shifts these along, which only matters if a second round begins in it too.
    const descending = left.flatMap((_, place) => [Math.ceil((12 - place) / 2), Math.floor((12 - place) / 2)]);
    return [...this.orderDice, ...Array.from({ length: 20 }, () => descending).flat()].map(String);
  }
}
