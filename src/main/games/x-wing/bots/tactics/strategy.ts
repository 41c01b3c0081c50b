// Which wave each ship on the table should join, and so what each ship and each place is worth to its side.
import type { SeatId } from '@shared/play';
import { isRunAtPort, lastRound } from '@shared/x-wing/mission';
import type { ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { mustExit } from '../../scenarios/trench-run/moves/dials';
import { zoneUnder } from '../../scenarios/trench-run/zones';
import { goalOf } from '../goals';
import { canPayForPort, finePortChance } from '../port';
import { lastWaveOn } from '../waves';
import { AIM, type DamageTable } from './damage-estimates';
import type { ReachTables } from './reach';
import { dangerToPort, type Assignment, type RunSetting } from './run-model';
import { modelOf, type ShipModel } from './ship-model';
import { startOf, zoneInCombat, type Start } from './starts';
import { MELEE, TUNING, type BotWeights } from './tuning';

/** A bot's weights, with the tables that it fills as it plays. */
export interface Tactician extends BotWeights {
  reachTables: ReachTables;
  damageTable: DamageTable;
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
export type EntryFinder = (start: Start) => PlannedEntry | null;

const CLEARLY_SURER = 0.08;

export class Strategy {
  readonly models: Map<ShipId, ShipModel>;
  /** With no port to hit there are no waves, and nobody has an assignment. */
  readonly isRun: boolean;
  readonly tuning: typeof TUNING;
  private readonly assignments = new Map<ShipId, Assignment[]>();
  private readonly entryFinders = new Map<ShipId, EntryFinder>();
  private readonly setting: RunSetting;

  constructor(
    readonly view: View,
    readonly bot: Tactician,
    seat: SeatId,
  ) {
    const { round, map, turrets, hardTurrets } = view;
    const turret = turrets.some(({ slot }) => slot) ? { dice: 1, aim: hardTurrets ? AIM.token : AIM.plain } : null;
    this.isRun = isRunAtPort(view);
    this.tuning = this.isRun ? TUNING : MELEE;
    this.setting = { round, lastWave: this.isRun ? lastWaveOn(view) : 0, zones: map.trench?.zones ?? 0, turret };
    this.models = new Map(view.ships.map((ship) => [ship.id, modelOf(view, ship, bot.damageTable)]));
    if (!this.isRun) return;
    const outside: [ShipModel, Start][] = [];
    for (const model of this.models.values()) {
      const held = this.heldAssignment(model);
      const start = held || goalOf(view, model.ship).errand !== 'fight' ? null : startOf(view, model.ship);
      if (held) this.assignments.set(model.ship.id, [held]);
      else if (start) outside.push([model, start]);
    }
    // Low skills lead, since they clear their slots first. An escort follows whatever the others do.
    outside.sort(([a], [b]) => a.size - b.size || a.ship.skill - b.ship.skill);
    const [rebels, imperials] = [
      outside.filter(([{ isRebel }]) => isRebel),
      outside.filter(([{ isRebel }]) => !isRebel),
    ];
    // The Rebels choose first, as the Imperials can only answer.
    for (const [model, start] of rebels) this.expect(model, start);
    // One pursuer alone seldom stops a wave, so each is priced with the others already spread about.
    for (const [model, start] of imperials) this.spreadOverWaves(model, start);
    for (const [model, start] of imperials) {
      if (view.side === 'imperials' && (bot.plansAsTeam || model.ship.seat === seat)) this.expect(model, start);
    }
  }

  model(id: ShipId): ShipModel {
    const model = this.models.get(id);
    if (!model) throw new Error(`There is no ship "${id}".`);
    return model;
  }

  assignmentsOf({ ship }: ShipModel): Assignment[] {
    return this.assignments.get(ship.id) ?? [];
  }

  /** How good things are for this ship's side, with these assignments in place of its own. */
  sideScore(model: ShipModel, assignments = this.assignmentsOf(model)): number {
    return this.sideScorer(model)(assignments);
  }

  assignmentFor(model: ShipModel, { wave, zone, from }: Entry, sure = 1): Assignment {
    const { torpedoes, shields } = model.ship;
    const port = torpedoes > 0 && wave <= lastRound(this.view) ? finePortChance(this.setting.zones - zone) : 0;
    return { model, wave, from, sure, shields, port };
  }

  entryAt(zone: number, from: number): Entry {
    return { wave: from + this.setting.zones - zone, zone, from };
  }

  /** Each entry is priced once, when it is first asked for. */
  entryFinderFor(model: ShipModel): EntryFinder {
    const { view, setting } = this;
    if (!this.isRun || goalOf(view, model.ship).errand !== 'fight') return () => null;
    const reach = this.bot.reachTables.of(view, model.ship);
    const isEscort = model.ship.base === 'large';
    const survival = model.isRebel ? TUNING.survivesWaiting : 1;
    const sideScore = this.sideScorer(model);
    const without = sideScore([]);
    const priced = new Map<number, number>();
    const rebelWaves = [...this.assignments.values()]
      .flat()
      .flatMap((assignment) => (assignment.model.isRebel ? [assignment.wave] : []));
    const firstWave = model.isRebel && !isEscort ? view.round : Math.min(...rebelWaves);
    const lastWave = setting.lastWave + (model.isRebel && !isEscort ? 1 : 0);

    return (start) => {
      let best: PlannedEntry | null = null;
      for (let wave = firstWave; wave <= lastWave; wave++) {
        // Joining a wave later is worth pricing only if it is clearly surer than joining it earlier.
        let surest = 0;
        for (let zone = 1; zone <= setting.zones; zone++) {
          const from = wave - (setting.zones - zone);
          if (from < start.round || from > setting.lastWave) continue;
          // An escort has to be over the zone at the end of its move, and a ship that enters at the start.
          const wait = from - start.round;
          const sure = reach.chance(start, zone, wait + (isEscort ? 1 : 0)) * survival ** wait;
          if (sure < surest + CLEARLY_SURER) continue;
          surest = sure;
          const key = wave * (setting.zones + 1) + zone;
          const worth = priced.get(key) ?? sideScore([this.assignmentFor(model, { wave, zone, from })]) - without;
          priced.set(key, worth);
          if (worth * sure > (best?.worth ?? TUNING.leastWorth)) best = { wave, zone, from, sure, worth: worth * sure };
        }
      }
      return best;
    };
  }

  /** The finder that was used to guess this ship's wave. */
  expectedEntryFinder(model: ShipModel): EntryFinder {
    const findEntry = this.entryFinders.get(model.ship.id) ?? this.entryFinderFor(model);
    this.entryFinders.set(model.ship.id, findEntry);
    return findEntry;
  }

  /** Ships that plan later take this one's wave as given. */
  commit(model: ShipModel, plannedEntry: PlannedEntry | null): void {
    this.assignments.set(
      model.ship.id,
      plannedEntry ? [this.assignmentFor(model, plannedEntry, plannedEntry.sure)] : [],
    );
  }

  /** The assignment of a ship that is in the trench and staying, or that has a dial set to enter. */
  heldAssignment(model: ShipModel): Assignment | null {
    const { view, setting } = this;
    const { id, slot, pose, activated, hadCombatTurn, tokens } = model.ship;
    if (!this.isRun) return null;
    const dial = view.dials[id];
    const beneath = pose && dial === 'enter' ? zoneUnder(view.map, pose) : null;
    if (beneath) return this.assignmentFor(model, this.entryAt(beneath, view.round));
    if (!slot || (!activated && (dial === 'exit' || mustExit(view, model.ship)))) return null;

    const zone = zoneInCombat(model.ship, slot);
    const assignment = this.assignmentFor(model, this.entryAt(zone, view.round));
    const isTooLate = zone === setting.zones && activated && (slot.lane !== 'middle' || hadCombatTurn);
    const cannotLock = tokens.stress > 0 || (zone === setting.zones && activated);
    if (assignment.port === 0 || isTooLate || (cannotLock && !canPayForPort(view, model.ship)))
      return { ...assignment, port: 0 };
    const toCome = tokens.stress > 0 ? 0 : Math.max(0, setting.zones - zone - (activated ? 1 : 0));
    return { ...assignment, port: finePortChance(tokens.stayOnTarget + toCome) };
  }

  /** It keeps the other ships' assignments as they stand now, so that its answers can be compared. */
  private sideScorer({ ship, isRebel }: ShipModel): (assignments: Assignment[]) => number {
    const others: Assignment[] = [];
    for (const [id, assignments] of this.assignments) if (id !== ship.id) others.push(...assignments);
    return (assignments) => dangerToPort([...assignments, ...others], this.setting) * (isRebel ? 1 : -1);
  }

  /** A pursuer will answer whatever the Rebels do, so it is spread over every wave that it could join. */
  private spreadOverWaves(model: ShipModel, start: Start): void {
    const { zones, lastWave } = this.setting;
    const reach = this.bot.reachTables.of(this.view, model.ship);
    const waves = new Set([...this.assignments.values()].flat().flatMap(({ wave, port }) => (port > 0 ? [wave] : [])));
    const open: Assignment[] = [];
    for (let wave = Math.min(...waves); wave <= lastWave; wave++) {
      for (let zone = 1; zone < zones; zone++) {
        const from = wave - (zones - zone);
        if (from < start.round) continue;
        const sure = reach.chance(start, zone, from - start.round + (model.ship.base === 'large' ? 1 : 0));
        if (sure < 0.5) continue;
        open.push(this.assignmentFor(model, { wave, zone, from }, sure));
        break;
      }
    }
    const share = TUNING.pursuerArrives / Math.max(1, open.length);
    this.assignments.set(
      model.ship.id,
      open.map((assignment) => ({ ...assignment, sure: assignment.sure * share })),
    );
  }

  private expect(model: ShipModel, start: Start): void {
    const plannedEntry = this.expectedEntryFinder(model)(start);
    const doubt = model.ship.side === this.view.side ? TUNING.friendArrives : TUNING.enemyArrives;
    this.assignments.set(
      model.ship.id,
      plannedEntry ? [this.assignmentFor(model, plannedEntry, plannedEntry.sure * doubt)] : [],
    );
  }
}
