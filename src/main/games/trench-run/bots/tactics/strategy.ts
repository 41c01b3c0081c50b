// Which wave each ship on the table should join, and so what each ship and each place is worth to its side.
import { LAST_ROUND, PORT, type Dial, type ShipId } from '@shared/trench-run/table';
import type { ShipView, View } from '@shared/trench-run/view';
import { ION_DRIFT } from '../../rules/activation';
import { returnsWhenDestroyed } from '../../rules/deployment';
import { difficultyOf, maneuverOf, mustExit, stressAfter } from '../../rules/dials';
import { baseOf, isInPlay } from '../../rules/pieces';
import { isIonised } from '../../rules/stats';
import { endPose } from '../../rules/templates';
import { slotPose, zoneUnder } from '../../rules/zones';
import type { Spot } from '../lookahead';
import { flyerOf, type Flyer } from './flyers';
import { portChance } from './gunnery';
import { reachOf } from './reach';
import { LAST_WAVE, dangerToPort, type Berth, type Clock } from './run-model';
import { TUNING, type Temper } from './tuning';

/** A place on the surface, and the round of the ship's next move from it. */
export interface Start extends Spot {
  round: number;
}

export interface Entry {
  wave: number;
  zone: number;
  /** The round in which the ship joins. */
  from: number;
}

export interface Prospect extends Entry {
  sure: number;
  worth: number;
}

/** Prices the best entry that is still open from a place. Null if none would gain anything. */
export type Scout = (start: Start) => Prospect | null;

const CLEARLY_SURER = 0.08;

export class Strategy {
  readonly flyers: Map<ShipId, Flyer>;
  private readonly berths = new Map<ShipId, Berth[]>();
  private readonly scouts = new Map<ShipId, Scout>();
  private readonly clock: Clock;

  constructor(
    readonly view: View,
    readonly temper: Temper,
  ) {
    this.clock = { round: view.round, zones: view.map.trench.zones, hardTurrets: view.hardTurrets };
    this.flyers = new Map(view.ships.map((ship) => [ship.id, flyerOf(ship)]));
    const outside: [Flyer, Start][] = [];
    for (const flyer of this.flyers.values()) {
      const held = this.heldBerth(flyer);
      const start = held ? null : this.startOf(flyer.ship, view.dials[flyer.ship.id]);
      if (held) this.berths.set(flyer.ship.id, [held]);
      else if (start) outside.push([flyer, start]);
    }
    // The Rebels choose first, as the Imperials can only answer. Low skills lead, since they clear their slots first.
    outside.sort(([a], [b]) => Number(b.isRebel) - Number(a.isRebel) || a.ship.skill - b.ship.skill);
    const escortsLast = outside.toSorted(([a], [b]) => a.size - b.size);
    for (const [flyer, start] of escortsLast) {
      if (temper.plansAsTeam || (flyer.isRebel && view.side !== 'rebels')) this.expect(flyer, start);
    }
  }

  flyer(id: ShipId): Flyer {
    const flyer = this.flyers.get(id);
    if (!flyer) throw new Error(`There is no ship "${id}".`);
    return flyer;
  }

  berthsOf({ ship }: Flyer): Berth[] {
    return this.berths.get(ship.id) ?? [];
  }

  /** How good things are for this ship's side, with these berths in place of its own. */
  outlook(flyer: Flyer, berths = this.berthsOf(flyer)): number {
    const all = [...berths];
    for (const [id, others] of this.berths) if (id !== flyer.ship.id) all.push(...others);
    return dangerToPort(all, this.clock) * (flyer.isRebel ? 1 : -1);
  }

  berthFor(flyer: Flyer, { wave, zone, from }: Entry, sure = 1): Berth {
    const { torpedoes, shields } = flyer.ship;
    const port = torpedoes > 0 && wave <= LAST_ROUND ? portChance(this.clock.zones - zone) : 0;
    return { flyer, wave, from, sure, shields, port };
  }

  entryAt(zone: number, from: number): Entry {
    return { wave: from + this.clock.zones - zone, zone, from };
  }

  /** Each entry is priced once, against the other ships' berths as they stand when it is first asked for. */
  scoutFor(flyer: Flyer): Scout {
    const { view, clock } = this;
    const reach = reachOf(view.map, flyer.ship);
    const isEscort = flyer.ship.base === 'large';
    const without = this.outlook(flyer, []);
    const priced = new Map<number, number>();
    const rebelWaves = [...this.berths.values()].flat().flatMap((berth) => (berth.flyer.isRebel ? [berth.wave] : []));
    const firstWave = flyer.isRebel && !isEscort ? view.round : Math.min(...rebelWaves);
    const lastWave = flyer.isRebel && !isEscort ? LAST_WAVE : LAST_ROUND;

    return (start) => {
      let best: Prospect | null = null;
      for (let wave = firstWave; wave <= lastWave; wave++) {
        // Joining a wave later is worth pricing only if it is clearly surer than joining it earlier.
        let surest = 0;
        for (let zone = 1; zone <= clock.zones; zone++) {
          const from = wave - (clock.zones - zone);
          if (from < start.round || from > LAST_ROUND) continue;
          // An escort has to be over the zone at the end of its move, and a ship that enters at the start.
          const sure = reach.chance(start, zone, from - start.round + (isEscort ? 1 : 0));
          if (sure < surest + CLEARLY_SURER) continue;
          surest = sure;
          const key = wave * (clock.zones + 1) + zone;
          const worth = priced.get(key) ?? this.outlook(flyer, [this.berthFor(flyer, { wave, zone, from })]) - without;
          priced.set(key, worth);
          if (worth * sure > (best?.worth ?? TUNING.leastWorth)) best = { wave, zone, from, sure, worth: worth * sure };
        }
      }
      return best;
    };
  }

  /** The scout with which a ship's wave was guessed. */
  expectedScout(flyer: Flyer): Scout {
    const scout = this.scouts.get(flyer.ship.id) ?? this.scoutFor(flyer);
    this.scouts.set(flyer.ship.id, scout);
    return scout;
  }

  /** Ships that plan later take this one's wave as given. */
  commit(flyer: Flyer, prospect: Prospect | null): void {
    const isKnown = prospect !== null && (this.temper.plansAsTeam || prospect.from === this.view.round);
    this.berths.set(flyer.ship.id, isKnown ? [this.berthFor(flyer, prospect, prospect.sure)] : []);
  }

  /** The berth of a ship that is in the trench and staying, or that has a dial set to enter. */
  heldBerth(flyer: Flyer): Berth | null {
    const { view, clock } = this;
    const { id, slot, pose, activated, hadCombatTurn, tokens, locks } = flyer.ship;
    const dial = view.dials[id];
    const beneath = pose && dial === 'enter' ? zoneUnder(view.map, pose) : null;
    if (beneath) return this.berthFor(flyer, this.entryAt(beneath, view.round));
    if (!slot || (!activated && (dial === 'exit' || mustExit(view, flyer.ship)))) return null;

    const zone = slot.zone + (activated ? 0 : 1);
    const berth = this.berthFor(flyer, this.entryAt(zone, view.round));
    const isTooLate = zone === clock.zones && activated && (slot.lane !== 'middle' || hadCombatTurn);
    const cannotLock = tokens.stress > 0 || (zone === clock.zones && activated);
    if (berth.port === 0 || isTooLate || (cannotLock && !locks.includes(PORT))) return { ...berth, port: 0 };
    const toCome = tokens.stress > 0 ? 0 : Math.max(0, clock.zones - zone - (activated ? 1 : 0));
    return { ...berth, port: portChance(tokens.stayOnTarget + toCome) };
  }

  /** Where a ship with no berth will next choose a dial, as far as this side knows. */
  private startOf(ship: ShipView, dial: Dial | undefined): Start | null {
    const { map, round, seats } = this.view;
    const { stress } = ship.tokens;
    if (!isInPlay(ship)) {
      if (ship.side === 'rebels' || (ship.area === 'destroyed' && !returnsWhenDestroyed(ship))) return null;
      const due = seats.find(({ id }) => id === ship.seat)?.round ?? round;
      const pose = { x: map.imperialLine + 21, y: map.trench.laneY.middle, heading: 180 };
      return { pose, stress: 0, round: Math.max(due, round + 1) };
    }
    if (ship.slot) return { pose: slotPose(map, ship.side, ship.slot), stress, round: round + 1 };
    const base = baseOf(ship);
    const next = round + (ship.activated ? 1 : 0);
    if (isIonised(ship)) return { pose: endPose(base, ION_DRIFT), stress, round: next + 1 };
    const maneuver = dial && !ship.activated ? maneuverOf(dial) : null;
    if (!maneuver) return { pose: base.pose, stress, round: next };
    return {
      pose: endPose(base, maneuver),
      stress: stressAfter(stress, difficultyOf(ship, maneuver)),
      round: round + 1,
    };
  }

  private expect(flyer: Flyer, start: Start): void {
    const prospect = this.expectedScout(flyer)(start);
    if (!prospect) return;
    const doubt = flyer.ship.side === this.view.side ? TUNING.friendArrives : TUNING.enemyArrives;
    this.berths.set(flyer.ship.id, [this.berthFor(flyer, prospect, prospect.sure * doubt)]);
  }
}
