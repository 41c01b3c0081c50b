// Sets a table up by hand and plays it through the real charts, with scripted dice.
import { Match } from '@engine/match';
import type { Pose } from '@shared/geometry/plane';
import { COMMIT, DECLINE, SET_DIALS } from '@shared/x-wing/decision';
import type { XWingEvent } from '@shared/x-wing/events';
import { defaultSetup, type Setup } from '@shared/x-wing/setup';
import type { Dial, Face, Lane, Ship, Slot, Tokens } from '@shared/x-wing/table';
import { pilot } from '../cards/registry';
import { chassis } from '../cards/ships';
import { freshShip } from '../rules/roster';
import type { Play } from '../rules/state';
import { openingPlay } from '../scenarios/trench-run/setup/opening';
import { phaseOf, send, type State } from '../stepping';
import { trenchRun } from '..';

export interface ShipSpec extends Partial<Omit<Ship, 'faceUp' | 'tokens' | 'pose' | 'slot'>>, Partial<Tokens> {
  /** `[x, y, heading]` on the surface, or a slot as the rules write it, such as `3RM`. */
  at: [number, number, number] | string;
  /** Damage cards dealt in an earlier round. */
  faceUp?: string[];
}

const LANE: Record<string, Lane> = { L: 'left', M: 'middle', R: 'right' };

/** A slot as the rules write it, such as `3RM`. */
export const slot = (name: string): Slot => ({ zone: Number(name[0]), lane: LANE[name[2]!]! });

/** The state just before each phase: answering an empty question there lets the chart run into it. */
const BEFORE = {
  deployment: { end: 'cleanUp' },
  planning: { deployment: 'returningTies' },
  activation: { planning: 'setDials' },
  combat: { activation: 'endOfPhase' },
  end: { combat: 'endOfPhase' },
};

const poseOf = ([x, y, heading]: [number, number, number]): Pose => ({ x, y, heading });

/**
 * An empty table in round 1, without turrets unless asked. A torpedo carrier waits off the table for ever, so
 * that the game goes on whatever else is placed; `keepAlive: false` leaves it out.
 */
export function scenario(
  options: { turrets?: boolean; keepAlive?: boolean; round?: number; setup?: Partial<Setup> } = {},
) {
  return new Scenario(options);
}

export class Scenario {
  /** The table being set up. Once a phase has begun, read `now` instead. */
  readonly play: Play;
  readonly events: XWingEvent[] = [];
  private readonly setup: Setup;
  private match: Match | null = null;

  constructor({ turrets = false, keepAlive = true, round = 1, setup = {} }) {
    this.setup = { ...defaultSetup(), ...setup };
    this.play = openingPlay(this.setup, 1);
    const { table, secrets } = this.play;
    secrets.chance.script = { red: [], green: [] };
    table.round = round;
    table.ships = [];
    if (!turrets) table.turrets = [];
    if (keepAlive) {
      const identity = { id: 'spare', name: 'Spare', number: 99, seat: 'nobody', side: 'rebels' } as const;
      table.ships.push(freshShip({ ...identity, pilot: 'goldsquadronpilot', upgrades: ['protontorpedoes'] }));
    }
  }

  /** Adds a ship with no upgrades but those listed. Its side follows from its chassis. */
  add(
    id: string,
    pilotId: string,
    {
      at,
      faceUp = [],
      faceDown = 0,
      upgrades = [],
      focus = 0,
      evade = 0,
      stress = 0,
      ion = 0,
      stayOnTarget = 0,
      ...rest
    }: ShipSpec,
  ) {
    const { table, secrets } = this.play;
    const { side } = chassis[pilot(pilotId).chassis];
    const seat = table.seats.find((candidate) => candidate.side === side)!.id;
    const place =
      typeof at === 'string'
        ? { area: 'trench' as const, slot: slot(at) }
        : { area: 'surface' as const, pose: poseOf(at) };
    const { draw } = secrets.decks[side];
    for (const card of faceUp) draw.splice(this.findIn(draw, card), 1);
    secrets.faceDown[id] = Array.from(
      { length: faceDown },
      () => draw.splice(Math.max(0, draw.indexOf('directhit')), 1)[0]!,
    );
    table.ships.push({
      ...freshShip({ id, name: id, number: table.ships.length + 1, seat, side, pilot: pilotId, upgrades }),
      ...place,
      faceDown,
      faceUp: faceUp.map((card) => ({ card, round: table.round - 1 })),
      tokens: { focus, evade, stress, ion, stayOnTarget },
      ...rest,
    });
    return this;
  }

  private findIn(deck: string[], card: string) {
    if (!deck.includes(card)) throw new Error(`The deck has no ${card} left.`);
    return deck.indexOf(card);
  }

  /** Queues faces for the next rolls. A roll beyond them throws. */
  dice({ red = [], green = [] }: { red?: Face[]; green?: Face[] }) {
    const { script } = this.now.secrets.chance;
    script!.red!.push(...red);
    script!.green!.push(...green);
    return this;
  }

  /** Puts these cards on top of a side's damage deck, the first uppermost. */
  deck(side: 'rebels' | 'imperials', ...cards: string[]) {
    const { draw } = this.now.secrets.decks[side];
    for (const card of cards) draw.splice(this.findIn(draw, card), 1);
    draw.push(...cards.toReversed());
    return this;
  }

  /** Runs into a phase and on to its first decision. `deployment` is the start of the next round. */
  begin(phase: keyof typeof BEFORE) {
    if (phase === 'combat' || phase === 'end') for (const ship of this.play.table.ships) ship.activated = true;
    const context: Play = { ...this.play, stack: [{ type: 'plan' }] };
    const { state, events } = send({ value: BEFORE[phase], context }, { type: 'choose', seat: 'nobody', effects: [] });
    this.events.push(...(events as XWingEvent[]));
    // The three games differ only in how they start, so this one serves for any table's seats.
    const game = { ...trenchRun, seatsFor: () => this.play.table.seats };
    this.match = new Match({ game, setup: this.setup, seed: 1 }, { step: 0, choice: null, state, events });
    return this;
  }

  /** Starts Activation with these dials already set. A ship without one sits the phase out, unless it is ionised. */
  activate(dials: Record<string, Dial>) {
    this.play.secrets.dials = { ...dials };
    for (const ship of this.play.table.ships) ship.activated = !(ship.id in dials) && ship.tokens.ion === 0;
    return this.begin('activation');
  }

  /** Starts Combat with only these ships and turrets to fire. */
  fight(...ids: string[]) {
    const { ships, turrets } = this.play.table;
    for (const ship of [...ships, ...turrets]) ship.hadCombatTurn = !ids.includes(ship.id);
    return this.begin('combat');
  }

  /** During Planning, sets these dials and commits every seat. */
  plan(dials: Record<string, Dial>) {
    for (const { seat } of this.match!.waiting) {
      const own = Object.entries(dials).filter(([id]) => this.ship(id).seat === seat);
      this.choose(SET_DIALS, { dials: Object.fromEntries(own) }).choose(COMMIT);
    }
    return this;
  }

  /** Answers the first waiting decision, and checks the game's invariants. */
  choose(option: string, payload?: unknown) {
    const { seat, id } = this.decision;
    const { events } = this.match!.choose({ seat, decision: id, option, ...(payload !== undefined && { payload }) });
    this.events.push(...(events as XWingEvent[]));
    const broken = trenchRun.violations(this.state);
    if (broken.length > 0) throw new Error(broken.join(' '));
    return this;
  }

  /** Answers one seat's decision, even an optional one, where several are open. */
  chooseAs(seat: string, option: string) {
    const decision = this.decisions.find((open) => open.seat === seat)?.id ?? 'none';
    this.events.push(...(this.match!.choose({ seat, decision, option }).events as XWingEvent[]));
    return this;
  }

  decline() {
    return this.choose(DECLINE);
  }

  /** Scripts the dice and declares the waiting ship's attack. */
  attack(target: string, { weapon = 'primary', ...dice }: { weapon?: string; red?: Face[]; green?: Face[] }) {
    return this.dice(dice).choose(`${weapon}:${target}`);
  }

  get state() {
    return this.match!.position.state as State;
  }

  get now(): Play {
    return this.match ? this.state.context : this.play;
  }

  get phase() {
    return phaseOf(this.state);
  }

  get decisions() {
    return trenchRun.decisions(this.state);
  }

  get decision() {
    const decision = this.decisions.find((open) => !open.optional);
    if (!decision) throw new Error('No decision is open.');
    return decision;
  }

  get options() {
    return this.decision.options.map((option) => option.id);
  }

  /** Why an option is not allowed, if it is listed as barred. */
  whyNot(option: string) {
    return this.decision.barred.find((barred) => barred.id === option)?.reason;
  }

  view(side: 'rebels' | 'imperials' | null = null) {
    return trenchRun.view(this.state, side);
  }

  ship(id: string) {
    const { ships, turrets } = this.view();
    return [...ships, ...turrets].find((ship) => ship.id === id)!;
  }

  eventsOf<Type extends XWingEvent['type']>(type: Type) {
    return this.events.filter((event): event is Extract<XWingEvent, { type: Type }> => event.type === type);
  }

  /** Scripted faces that were never rolled. */
  get diceLeft() {
    return this.now.secrets.chance.script;
  }
}
