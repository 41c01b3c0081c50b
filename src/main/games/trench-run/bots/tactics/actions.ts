// Each action is weighed by the ship that it would leave: its tokens, its cards and its place.
import { distance } from '@shared/geometry/plane';
import type { TrenchOption } from '@shared/trench-run/decision';
import { PORT, isTurret } from '@shared/trench-run/table';
import type { ShipView } from '@shared/trench-run/view';
import { totalOf } from '@shared/parts';
import { STAY_ON_TARGET } from '../../rules/actions';
import { piece, poseOf } from '../../rules/pieces';
import { actionBarOf, agilityParts } from '../../rules/stats';
import { blocksFriend } from '../actions';
import { LOST_SHIP, riskAt } from './edges';
import { flyerOf, type Flyer } from './flyers';
import { foresee } from './foresight';
import { pricesFor } from './prices';
import { appraiser, type Appraisal, type Picture } from './spots';
import type { Strategy } from './strategy';
import { TUNING } from './tuning';

const FOR_THE_PORT = 100;
/** An enemy further off than this cannot get in range with one move. */
const WITHIN_A_MOVE = 720;
/** Between actions that change nothing else, a token is better than none. */
const HABIT: Record<string, number> = { [STAY_ON_TARGET]: 3e-4, focus: 2e-4, evade: 1e-4 };

function shipAfter({ view }: Strategy, ship: ShipView, { verb, target, card }: TrenchOption): ShipView {
  const gaining = (token: 'focus' | 'evade' | 'stayOnTarget') => ({
    ...ship,
    tokens: { ...ship.tokens, [token]: ship.tokens[token] + 1 },
  });
  if (verb === 'focus' || verb === 'evade') return gaining(verb);
  if (verb === STAY_ON_TARGET) return gaining('stayOnTarget');
  if (verb === 'lock' && target) return { ...ship, locks: [target] };
  if (verb !== 'prime' || !card) return ship;
  const primed = { ...ship, primed: [...ship.primed, card] };
  return { ...primed, agility: totalOf(agilityParts(view, primed)) };
}

/** What no stance or place shows. */
function worthApart(strategy: Strategy, { ship, health }: Flyer, { verb, target, card }: TrenchOption): number {
  const { view } = strategy;
  switch (verb) {
    case 'lock':
      if (target === PORT) return ship.torpedoes > 0 && !ship.locks.includes(PORT) ? FOR_THE_PORT : -1;
      if (!target || isTurret(piece(view, target)) || ship.locks.includes(target)) return -1;
      return ship.locks.includes(PORT) && ship.torpedoes > 0 ? -1 : ship.locks.length === 0 ? TUNING.lockKeeps : 0;
    case 'repair':
      // Without its sensors a ship cannot lock the port.
      if (card === 'damagedsensorarray' && ship.torpedoes > 0) return ship.slot ? FOR_THE_PORT : TUNING.repair * 6;
      return (TUNING.repair * (card === 'consolefire' ? 6 : 2)) / health;
    default:
      return HABIT[verb] ?? 0;
  }
}

export interface ActionWorth {
  score: number;
  appraisal: Appraisal | null;
}

export function actionWeigher(strategy: Strategy, flyer: Flyer): (option: TrenchOption) => ActionWorth {
  const { view } = strategy;
  const { ship } = flyer;
  const { pose } = ship;
  const isNear = ({ ship: foe }: Flyer) => !!pose && !!foe.pose && distance(pose, foe.pose) < WITHIN_A_MOVE;
  const picture: Picture = { strategy, prices: pricesFor(strategy), foes: pose ? foresee(strategy, isNear) : [] };

  /** How well off its side is with a ship as it is, or as it could be. */
  const weigherOf = (who: Flyer) => {
    const appraise = who.ship.pose && appraiser(picture, who, strategy.scoutFor(who));
    let standing: number | undefined;
    const riskHere = () => (standing ??= riskAt(view, who.ship, { pose: poseOf(who.ship), stress: 0 }));
    return (option: TrenchOption): ActionWorth => {
      const after = flyerOf({ ...shipAfter(strategy, who.ship, option), activated: true });
      const at = option.pose ?? who.ship.pose;
      if (!appraise || !at) {
        const berth = strategy.heldBerth(after);
        return { score: strategy.outlook(who, berth ? [berth] : []), appraisal: null };
      }
      const strains = option.verb === 'barrel-roll' && !actionBarOf(who.ship).includes('barrel-roll');
      const spot = { pose: at, stress: strains ? 1 : 0 };
      const appraisal = appraise(spot, after.now);
      const lockIsIdle = option.verb === 'lock' && appraisal.target?.ship.id !== option.target;
      const hinders = option.pose && blocksFriend(view, who.ship, option.pose) ? TUNING.blocksFriend : 0;
      const risk = option.pose ? LOST_SHIP * (riskAt(view, who.ship, spot) - riskHere()) : 0;
      return { score: (lockIsIdle ? appraise(spot, who.idle) : appraisal).score - hinders - risk, appraisal };
    };
  };

  const weigh = weigherOf(flyer);
  const nothing = { id: '', label: '', verb: '' };
  const idle = weigh(nothing).score;
  return (option) => {
    if (option.verb === 'give-action' && option.target) {
      const friend = strategy.flyer(option.target);
      const weighFriend = weigherOf(friend);
      const verb = friend.ship.actionsTaken.includes('focus') ? 'evade' : 'focus';
      return { score: weighFriend({ ...nothing, verb }).score - weighFriend(nothing).score, appraisal: null };
    }
    const { score, appraisal } = weigh(option);
    return { score: score - idle + worthApart(strategy, flyer, option), appraisal };
  };
}
