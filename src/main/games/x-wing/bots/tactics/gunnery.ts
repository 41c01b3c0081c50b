// What a shot would do. The rules count its dice and the exact odds roll them, and each answer is kept.
import { memoised, remembered } from '@engine/memory';
import { PRIMARY, type CardId, type Pool, type Ship } from '@shared/x-wing/table';
import type { Weapon } from '../../cards/card';
import { card } from '../../cards/registry';
import { barePortChance, damageBetween, diceBetween, standInFor } from '../../odds/bare-dice';
import { weaponOf } from '../../rules/combat/targeting';
import { freshShip, noTokens } from '../../rules/roster';
import { firesByFocus } from '../../rules/stats';

/** The chance of 0 damage, of 1, and so on. */
export type Damage = readonly number[];

export interface Holding {
  focus?: boolean;
  evade?: boolean;
  /** On whichever ship it fires at. */
  lock?: boolean;
}

export interface Arm {
  id: CardId;
  weapon: Weapon;
  /** By target, and then by range and obstruction. */
  known: Map<Kit, Damage[]>;
}

/** Mean damage: what a ship does to a plain fighter, the same with a turret, and what it takes as a share of an X-wing's. */
export interface Rating {
  gun: number;
  turret: number;
  softness: number;
}

/** A ship's cards and tokens, which are all that its dice depend on. Ships that are alike share one. */
export interface Kit {
  attacker: Ship;
  target: Ship;
  arms: Arm[];
  ratings: Rating[];
}

const MOST_KITS = 3000;
/** More tokens than this add next to nothing at the port. */
const MOST_TOKENS = 7;
/** A focus token has to serve for every shot of the round, so it is in this share of defences. */
const FOCUS_LEFT = 0.5;

const changesDice = (id: CardId) => Boolean(card(id).modifies ?? card(id).denies);

/** With only what can change a die, so that many ships share one answer. */
function bared(ship: Ship, weapon: CardId): Ship {
  const upgrades = ship.upgrades.filter((id) => (card(id).weapon ? id === weapon : changesDice(id)));
  const pilot = changesDice(ship.pilot) || weapon !== PRIMARY ? ship.pilot : 'academypilot';
  return { ...ship, pilot, upgrades, primed: ship.primed.filter(changesDice), faceUp: [] };
}

const keyOf = ({ pilot, upgrades, primed, faceUp, tokens, locks }: Ship) =>
  `${pilot} ${upgrades.join()} ${primed.join()} ${faceUp.map((dealt) => dealt.card).join()} ${tokens.focus}${tokens.evade}${locks.length}`;

export const meanOf = (chances: Damage): number => chances.reduce((mean, chance, damage) => mean + chance * damage, 0);

/** What a shot is worth on average, where `losses` prices each amount of damage and its last entry covers any more. */
export function expectedLoss(chances: Damage, losses: readonly number[]): number {
  let total = 0;
  for (let damage = 1; damage < chances.length; damage++)
    total += (chances[damage] ?? 0) * (losses[Math.min(damage, losses.length - 1)] ?? 0);
  return total;
}

export class Gunnery {
  private readonly kits = new Map<string, Kit>();
  private readonly rolls = new Map<string, Damage>();
  private readonly atPort = memoised(barePortChance);

  /** `weapons` are the secondary ones that it is willing to fire. */
  kitOf(ship: Ship, weapons: CardId[], { focus = false, evade = false, lock = false }: Holding): Kit {
    const tokens = { ...noTokens(), focus: Number(focus), evade: Number(evade) };
    const held = { ...ship, tokens, locks: lock ? ['target'] : [] };
    if (this.kits.size > MOST_KITS) this.kits.clear();
    return remembered(this.kits, `${keyOf(held)} ${weapons.join()}`, () => ({
      attacker: standInFor(held, 'attacker'),
      target: standInFor({ ...held, locks: [] }, 'target'),
      arms: [PRIMARY, ...weapons]
        .map((id) => ({ id, weapon: weaponOf(ship, id), known: new Map() }))
        .filter(({ weapon }) => !weapon.lock || lock || (focus && firesByFocus(ship))),
      ratings: [],
    }));
  }

  /** `huntsTies` says which plain fighter its guns are measured against. */
  ratingOf(kit: Kit, huntsTies: boolean): Rating {
    return (kit.ratings[Number(huntsTies)] ??= this.rate(kit, huntsTies));
  }

  damage(shooter: Kit, arm: Arm, target: Kit, range: number, isObstructed = false): Damage {
    const known = arm.known.get(target) ?? remembered(arm.known, target, () => []);
    return (known[2 * range + Number(isObstructed)] ??= this.workOut(shooter, arm, target, range, isObstructed));
  }

  /** For a shot whose dice are known. A token that the target holds is sure to be there. */
  rolled({ attacker }: Kit, weapon: CardId, { target }: Pick<Kit, 'target'>, dice: Record<Pool, number>): Damage {
    const [from, to] = [bared(attacker, weapon), bared(target, PRIMARY)];
    // Deadeye's focus pays for the shot, as a lock would.
    if (weaponOf(attacker, weapon).lock && from.locks.length === 0)
      Object.assign(from, { locks: [to.id], tokens: noTokens() });
    if (weaponOf(attacker, weapon).rolls) to.pilot = target.pilot;
    const key = `${keyOf(from)} ${weapon} ${dice.red} ${dice.green} ${keyOf(to)}`;
    return remembered(this.rolls, key, () => damageBetween(from, to, weapon, dice));
  }

  /** The chance of destroying the port with this many Stay on Target tokens, which need not be a whole number. */
  portChance(tokens: number): number {
    const most = Math.min(tokens, MOST_TOKENS);
    const part = most % 1;
    return (1 - part) * this.atPort(most - part) + part * this.atPort(Math.ceil(most));
  }

  private rate(kit: Kit, huntsTies: boolean): Rating {
    const plain = (pilot: CardId, holding: Holding) =>
      this.kitOf(freshShip({ id: '', name: '', number: 0, seat: '', side: 'rebels', pilot, upgrades: [] }), [], holding);
    const [tie, xWing] = [plain('academypilot', { focus: true }), plain('redsquadronpilot', {})];
    const meanFrom = (shooter: Kit, arm: Arm | undefined, target: Kit) =>
      arm ? (meanOf(this.damage(shooter, arm, target, 1)) + meanOf(this.damage(shooter, arm, target, 2))) / 2 : 0;
    const fired = (arm: Arm | undefined) => meanFrom(kit, arm, huntsTies ? tie : xWing);
    return {
      gun: Math.max(...kit.arms.filter(({ weapon }) => !weapon.discarded).map(fired)),
      turret: fired(kit.arms.slice(1).find(({ weapon }) => weapon.allRound)),
      softness: meanFrom(tie, tie.arms[0], kit) / meanFrom(tie, tie.arms[0], xWing),
    };
  }

  private workOut(shooter: Kit, { id }: Arm, kit: Kit, range: number, isObstructed: boolean): Damage {
    const { red, green } = diceBetween(shooter.attacker, kit.target, id, range);
    const against = (target: Ship) => this.rolled(shooter, id, { target }, { red, green: green + Number(isObstructed) });
    const { target } = kit;
    if (target.tokens.focus === 0) return against(target);
    const [kept, spent] = [against(target), against({ ...target, tokens: { ...target.tokens, focus: 0 } })];
    return spent.map((chance, damage) => (1 - FOCUS_LEFT) * chance + FOCUS_LEFT * (kept[damage] ?? 0));
  }
}
