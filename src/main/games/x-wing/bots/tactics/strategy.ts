// Allots each ship outside the trench to the wave where it does its side the most good.
import type { ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { goalOf } from '../goals';
import { dangerToPort, type Member } from '../values/danger';
import type { ShipModel } from './ship-model';
import { startOf, type Start } from './starts';
import { MELEE, TUNING } from './tuning';
import { WaveBook, type EntryFinder, type PlannedEntry, type Tactician } from './wave-book';

const CLEARLY_BETTER = 0.002;
const PASSES = 2;

export class Strategy extends WaveBook {
  readonly tuning = this.isRun ? TUNING : MELEE;
  /** Each ship's best place in every wave that it could join. */
  private readonly openWaves = new Map<ShipId, Member[]>();
  private readonly entryFinders = new Map<ShipId, EntryFinder>();

  constructor(view: View, bot: Tactician) {
    super(view, bot);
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
    // The Rebels then think again, knowing where pursuers could come.
    for (const [model, start] of rebels) this.expect(model, start);
    if (view.side !== 'imperials') this.exchangeWaves(rebels);
    if (view.side === 'rebels') return;
    for (const [model, start] of imperials) this.expect(model, start);
    this.exchangeWaves(imperials);
  }

  /** The finder that was used to guess this ship's wave. */
  expectedEntryFinder(model: ShipModel): EntryFinder {
    const findEntry = this.entryFinders.get(model.ship.id) ?? this.entryFinderFor(model);
    this.entryFinders.set(model.ship.id, findEntry);
    return findEntry;
  }

  /** A pursuer will answer whatever the Rebels do, so it is spread over every wave that it could join. */
  private spreadOverWaves(model: ShipModel, start: Start): void {
    const [{ zones }, { lastWave }] = [this, this.setting];
    const reach = this.bot.reachTables.of(this.view, model.ship);
    const waves = new Set([...this.assignments.values()].flat().flatMap(({ wave, port }) => (port > 0 ? [wave] : [])));
    const open: Member[] = [];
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
    const [findEntry, byWave] = [this.entryFinderFor(model), new Map<number, PlannedEntry>()];
    const doubt = model.ship.side === this.view.side ? TUNING.friendArrives : TUNING.enemyArrives;
    const memberFor = (entry: PlannedEntry) => this.assignmentFor(model, entry, entry.sure * doubt);
    const plannedEntry = findEntry(start, byWave);
    this.entryFinders.set(model.ship.id, findEntry);
    this.openWaves.set(model.ship.id, this.bot.isBroad ? [...byWave.values()].map(memberFor) : []);
    this.assignments.set(model.ship.id, plannedEntry ? [memberFor(plannedEntry)] : []);
  }

  /** Each ship alone takes the wave that suits it, and may so leave empty a place that only it could have filled. */
  private exchangeWaves(ships: [ShipModel, Start][]): void {
    if (!this.bot.isBroad) return;
    const ids = ships.flatMap(([{ ship }]) => (ship.base === 'small' ? ship.id : []));
    const sign = ships[0]?.[0].isRebel ? 1 : -1;
    const waveOf = (id: ShipId) => this.assignments.get(id)?.[0]?.wave;
    const placeIn = (id: ShipId, wanted?: number) =>
      this.openWaves.get(id)?.filter(({ wave }) => wave === wanted) ?? [];
    let top = sign * dangerToPort(this.members, this.setting);
    const tryOut = (...changes: [ShipId, Member[]][]) => {
      const before = changes.map(([id]) => [id, this.assignments.get(id) ?? []] as const);
      for (const [id, members] of changes) this.assignments.set(id, members);
      const score = sign * dangerToPort(this.members, this.setting);
      if (score > top + CLEARLY_BETTER) top = score;
      else for (const [id, members] of before) this.assignments.set(id, members);
    };
    for (let pass = 0, last = -Infinity; pass < PASSES && top > last; pass++) {
      last = top;
      for (const [place, one] of ids.entries()) {
        for (const member of this.openWaves.get(one) ?? []) if (member.wave !== waveOf(one)) tryOut([one, [member]]);
        for (const other of ids.slice(place + 1)) {
          const [ours, theirs] = [waveOf(one), waveOf(other)];
          const [there, here] = [placeIn(one, theirs), placeIn(other, ours)];
          if (ours !== theirs && there.length + here.length > 0) tryOut([one, there], [other, here]);
        }
      }
    }
  }
}
