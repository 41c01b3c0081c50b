// A ship as tactics see it. Abilities are recognised by their hooks, so a new card counts too.
import { isRunAtPort } from '@shared/x-wing/mission';
import { BASE_SIZE, isTurret, type ShipId } from '@shared/x-wing/table';
import type { ShipView, View } from '@shared/x-wing/view';
import { cardThat, chassisOf, mindsStress, secondaryWeaponsOf } from '../../rules/stats';
import { safeWeaponsOf } from '../weapons';
import type { Gunnery, Holding, Kit, Rating } from './gunnery';

/** How a ship shoots and is shot at in one round. */
export interface Stance {
  kit: Kit;
  /** For the ships that it has locked, or for any if it has yet to act and a lock would ready a missile. */
  locked?: { kit: Kit; targets?: ShipId[] };
}

export class ShipModel {
  readonly isRebel: boolean;
  readonly size: number;
  readonly health: number;
  /** It must be attacked before the friends around it. */
  readonly screens: boolean;
  /** Stress costs it its actions. */
  readonly mindsStress: boolean;
  private readonly known: { now?: Stance; idle?: Stance; later?: Stance; bare?: Stance; rating?: Rating } = {};

  constructor(
    private readonly view: View,
    readonly ship: ShipView,
    private readonly gunnery: Gunnery,
  ) {
    this.isRebel = ship.side === 'rebels';
    this.size = BASE_SIZE[ship.base];
    this.health = Math.max(1, ship.shields + ship.hull - ship.damage);
    this.screens = cardThat(ship, 'forbidsTarget') !== undefined;
    this.mindsStress = mindsStress(ship);
  }

  /** This round, with the tokens that it holds or will probably take. */
  get now(): Stance {
    const { ship } = this;
    if (ship.activated || isTurret(ship)) return this.idle;
    return (this.known.now ??= ship.slot ? this.later : this.stance({ focus: true }, ship.locks, true));
  }

  /** This round, if it gets no further action. */
  get idle(): Stance {
    const { tokens, locks } = this.ship;
    return (this.known.idle ??= this.stance({ focus: tokens.focus > 0, evade: tokens.evade > 0 }, locks));
  }

  /** In later rounds, when a Rebel on a run with torpedoes stays on target and any other ship focuses. */
  get later(): Stance {
    const { view, ship, isRebel } = this;
    const isBusy = () =>
      isRebel && isRunAtPort(view) && ship.base === 'small' && chassisOf(ship).slots.includes('Torpedo');
    const isStalled = ship.slot !== null && ship.tokens.stress > 0 && this.mindsStress;
    return (this.known.later ??= this.stance({ focus: !isBusy() && !isStalled && !isTurret(ship) }));
  }

  /** In a later round, with no token. */
  get bare(): Stance {
    return (this.known.bare ??= this.stance({}));
  }

  get rating(): Rating {
    return (this.known.rating ??= this.gunnery.ratingOf(this.later.kit, this.isRebel && isRunAtPort(this.view)));
  }

  private stance(holding: Holding, targets: ShipId[] = [], mayLock = false): Stance {
    const { view, ship, gunnery } = this;
    const turrets = secondaryWeaponsOf(ship).filter(({ weapon }) => weapon.allRound);
    const weapons = [...safeWeaponsOf(view, ship), ...turrets];
    const kitWith = (held: Holding) => gunnery.kitOf(ship, weapons.map(({ id }) => id), held);
    const kit = kitWith(holding);
    if (targets.length > 0) return { kit, locked: { kit: kitWith({ ...holding, lock: true }), targets } };
    return mayLock && weapons.some(({ weapon }) => weapon.lock) ? { kit, locked: { kit: kitWith({ lock: true }) } } : { kit };
  }
}
