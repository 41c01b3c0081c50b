// Which wave each ship is in or expected in, and so what a ship, or a way into the trench, is worth to its side.
import { gather } from '@engine/memory';
import { isRunAtPort, lastRound } from '@shared/x-wing/mission';
import type { ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { mustExit } from '../../scenarios/trench-run/moves/dials';
import { zoneUnder } from '../../scenarios/trench-run/zones';
import { goalOf } from '../goals';
import { canPayForPort } from '../port';
import { byArrival, dangerToPort, type Member, type RunSetting } from '../values/danger';
import { DANGER } from '../values/weights';
import { lastWaveOn } from '../waves';
import type { Gunnery } from './gunnery';
import type { ReachTables } from './reach';
import { ShipModel } from './ship-model';
import { zoneInCombat, type Start } from './starts';
import { TUNING } from './tuning';

/** The tables that a bot fills as it plays, which change no move, and how widely its budget lets it look. */
export interface Tactician {
  reachTables: ReachTables;
  gunnery: Gunnery;
  /** It allows for more of each enemy's dials, and looks for ships that should exchange waves. */
  isBroad: boolean;
}

export interface Entry {
  wave: number;
  zone: number;
  /** The round in which the ship joins. */
  from: number;
}

/** An entry with the chance of making it, `sure`, and what that is worth. */
export interface PlannedEntry extends Entry {
  sure: number;
  worth: number;
}

/** Finds the best entry into the trench that is still open from a place. Null if none would gain anything. */
export type EntryFinder = (start: Start, byWave?: Map<number, PlannedEntry>) => PlannedEntry | null;

const CLEARLY_SURER = 0.08;

export class WaveBook {
  readonly models: Map<ShipId, ShipModel>;
  /** With no port to hit there are no waves, and nobody has an assignment. */
  readonly isRun: boolean;
  readonly setting: RunSetting;
  protected readonly zones: number;
  protected readonly assignments = new Map<ShipId, Member[]>();

  constructor(
    readonly view: View,
    readonly bot: Tactician,
  ) {
    const { gunnery } = bot;
    const turret = view.turrets.some(({ slot }) => slot) ? (view.hardTurrets ? DANGER.hardTurret : DANGER.turret) : 0;
    this.isRun = isRunAtPort(view);
    this.setting = { lastWave: this.isRun ? lastWaveOn(view) : 0, turret, gunnery };
    this.zones = view.map.trench?.zones ?? 0;
    this.models = new Map(view.ships.map((ship) => [ship.id, new ShipModel(view, ship, gunnery)]));
  }

  /** Every ship that is in a wave or expected in one, in order of arrival. */
  get members(): Member[] {
    return gather([...this.assignments.values()], (members) => members).sort(byArrival);
  }

  model(id: ShipId): ShipModel {
    const model = this.models.get(id);
    if (!model) throw new Error(`There is no ship "${id}".`);
    return model;
  }

  assignmentsOf({ ship }: ShipModel): Member[] {
    return this.assignments.get(ship.id) ?? [];
  }

  /** How good things are for this ship's side, with these assignments in place of its own. */
  sideScore(model: ShipModel, assignments = this.assignmentsOf(model)): number {
    return this.sideScorer(model)(assignments);
  }

  assignmentFor(model: ShipModel, { wave, zone, from }: Entry, sure = 1, shields = model.ship.shields): Member {
    const { ship, isRebel, screens, rating } = model;
    const port =
      ship.torpedoes > 0 && wave <= lastRound(this.view) ? this.bot.gunnery.portChance(this.zones - zone) : 0;
    return {
      role: ship.base === 'large' ? (isRebel ? 'escort' : 'hunter') : isRebel ? 'runner' : 'pursuer',
      wave,
      from,
      firesFrom: from === this.view.round && ship.hadCombatTurn && !isRebel ? from + 1 : from,
      sure,
      skill: ship.skill,
      gun: rating.gun,
      turret: rating.turret,
      toughness: (shields + 1) / rating.softness,
      port,
      screens,
      hasSlot: false,
    };
  }

  entryAt(zone: number, from: number): Entry {
    return { wave: from + this.zones - zone, zone, from };
  }

  /** Each entry is priced once, when it is first asked for. */
  entryFinderFor(model: ShipModel): EntryFinder {
    const { view, setting } = this;
    if (!this.isRun || goalOf(view, model.ship).errand !== 'fight') return () => null;
    const reach = this.bot.reachTables.of(view, model.ship);
    const isEscort = model.ship.base === 'large';
    const survival = model.isRebel ? TUNING.survivesWaiting : TUNING.pursuerWaits;
    const sideScore = this.sideScorer(model);
    const without = sideScore([]);
    const priced = new Map<number, number>();
    const rebelWaves = [...this.assignments.values()]
      .flat()
      .flatMap((assignment) => (assignment.role === 'runner' ? [assignment.wave] : []));
    const firstWave = model.isRebel && !isEscort ? view.round : Math.min(...rebelWaves);
    const lastWave = setting.lastWave + (model.isRebel && !isEscort ? 1 : 0);

    return (start, byWave) => {
      let best: PlannedEntry | null = null;
      let allWaves = 0;
      for (let wave = firstWave; wave <= lastWave; wave++) {
        // Joining a wave later is worth pricing only if it is clearly surer than joining it earlier.
        let [surest, most] = [0, 0];
        for (let zone = 1; zone <= this.zones; zone++) {
          const from = wave - (this.zones - zone);
          if (from < start.round || from > setting.lastWave) continue;
          // An escort has to be over the zone at the end of its move, and a ship that enters at the start.
          const wait = from - start.round;
          const sure = reach.chance(start, zone, wait + (isEscort ? 1 : 0)) * survival ** wait;
          if (sure < surest + CLEARLY_SURER) continue;
          surest = sure;
          const key = wave * (this.zones + 1) + zone;
          const worth = priced.get(key) ?? sideScore([this.assignmentFor(model, { wave, zone, from })]) - without;
          priced.set(key, worth);
          if (worth * sure > (best?.worth ?? TUNING.leastWorth)) best = { wave, zone, from, sure, worth: worth * sure };
          if (worth * sure >= most || !byWave?.has(wave)) byWave?.set(wave, { wave, zone, from, sure, worth });
          most = Math.max(most, worth * sure);
        }
        allWaves += most;
      }
      // Plans change, so a place that keeps other waves open is better.
      if (best) best.worth += TUNING.otherWaves * (allWaves - best.worth);
      return best;
    };
  }

  /** Ships that plan later take this one's wave as given. */
  commit(model: ShipModel, plannedEntry: PlannedEntry | null): void {
    this.assignments.set(
      model.ship.id,
      plannedEntry ? [this.assignmentFor(model, plannedEntry, plannedEntry.sure)] : [],
    );
  }

  /** The assignment of a ship that is in the trench and staying, or that has a dial set to enter. */
  heldAssignment(model: ShipModel): Member | null {
    const { view } = this;
    const { id, slot, pose, activated, hadCombatTurn, tokens } = model.ship;
    if (!this.isRun) return null;
    const dial = view.dials[id];
    const beneath = pose && dial === 'enter' ? zoneUnder(view.map, pose) : null;
    if (beneath) return this.assignmentFor(model, this.entryAt(beneath, view.round));
    if (!slot || (!activated && (dial === 'exit' || mustExit(view, model.ship)))) return null;

    const zone = zoneInCombat(model.ship, slot);
    const assignment = { ...this.assignmentFor(model, this.entryAt(zone, view.round)), hasSlot: true };
    const isTooLate = zone === this.zones && activated && (slot.lane !== 'middle' || hadCombatTurn);
    const cannotLock = tokens.stress > 0 || (zone === this.zones && activated);
    if (assignment.port === 0 || isTooLate || (cannotLock && !canPayForPort(view, model.ship)))
      return { ...assignment, port: 0 };
    const toCome = tokens.stress > 0 ? 0 : Math.max(0, this.zones - zone - (activated ? 1 : 0));
    return { ...assignment, port: this.bot.gunnery.portChance(tokens.stayOnTarget + toCome) };
  }

  /** It keeps the other ships' assignments as they stand now, so that its answers can be compared. */
  private sideScorer({ ship, isRebel }: ShipModel): (assignments: Member[]) => number {
    const others: Member[] = [];
    for (const [id, assignments] of this.assignments) if (id !== ship.id) others.push(...assignments);
    others.sort(byArrival);
    return (assignments) =>
      dangerToPort([...others, ...assignments].sort(byArrival), this.setting) *
      (isRebel ? TUNING.danger : -TUNING.danger);
  }
}
