// A ship boiled down to what tactics need. Abilities are told by their hooks, so that a new card is weighed too.
import { BASE_SIZE } from '@shared/trench-run/table';
import type { ShipView } from '@shared/trench-run/view';
import { cardsOf, chassisOf } from '../../rules/stats';
import { AIM, DODGE, type Guard, type Volley } from './gunnery';

/** How a ship shoots and is shot at in one round. */
export interface Stance {
  volley: Volley;
  guard: Guard;
}

export interface Flyer {
  ship: ShipView;
  isRebel: boolean;
  size: number;
  health: number;
  /** It must be attacked before the friends around it. */
  screens: boolean;
  isAllRound: boolean;
  /** The dice of a secondary weapon that fires in any direction. */
  turretDice: number;
  /** This round, with the tokens that it holds or will probably take. */
  now: Stance;
  /** In later rounds in the trench, where a Rebel stays on target and an Imperial focuses. */
  later: Stance;
  /** This round, if it gets no action. */
  idle: Stance;
}

export function flyerOf(ship: ShipView): Flyer {
  const cards = cardsOf(ship);
  const helps = (pool: string) =>
    cards.some(
      ({ id, modifies, weapon, action }) => modifies?.pool === pool && !weapon && (!action || ship.primed.includes(id)),
    );
  const [isAimed, isNimble] = [helps('red'), helps('green')];
  const dice = ship.attack + (cards.some((held) => held.extraAttackDice ?? held.defenderAgility) ? 1 : 0);
  const stance = (hasFocus: boolean, evades = 0, hasLock = false): Stance => ({
    volley: {
      dice,
      aim:
        hasFocus && (hasLock || isAimed) ? AIM.both : hasFocus || hasLock ? AIM.token : isAimed ? AIM.aided : AIM.plain,
    },
    // A focus token has to serve for every shot of the round, so it counts for only half in defence.
    guard: { dice: ship.agility, dodge: (hasFocus ? DODGE.aided : DODGE.plain) + (isNimble ? 1 : 0), evades },
  });

  const isRebel = ship.side === 'rebels';
  const { focus, evade, stress } = ship.tokens;
  const idle = stance(focus > 0, Math.min(1, evade), ship.locks.length > 0 && ship.slot === null);
  const later = stance(!isRebel && stress === 0);
  return {
    ship,
    isRebel,
    size: BASE_SIZE[ship.base],
    health: Math.max(1, ship.shields + ship.hull - ship.damage),
    screens: cards.some((held) => held.forbidsTarget),
    isAllRound: chassisOf(ship).allRound ?? false,
    turretDice: cards.find(({ weapon }) => weapon?.allRound)?.weapon?.dice ?? 0,
    now: ship.activated || chassisOf(ship).actions.length === 0 ? idle : ship.slot ? later : stance(true),
    later,
    idle,
  };
}
