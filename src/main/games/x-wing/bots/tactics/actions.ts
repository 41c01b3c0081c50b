// Each action is weighed by the ship that it would leave: its tokens, its cards and its place.
import { distance } from '@shared/geometry/plane';
import { totalOf } from '@shared/parts';
import type { XWingOption } from '@shared/x-wing/decision';
import { PORT, isTurret, type Bomb } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import { forecast } from '../../aids/forecast';
import { card as cardNamed } from '../../cards/registry';
import { obstacles, piece, poseOf } from '../../rules/pieces';
import { agilityParts, cardThat, reactsTo } from '../../rules/stats';
import { STAY_ON_TARGET } from '../../scenarios/terms';
import { blocksFriend, isReckless } from '../actions';
import { catchOf, damageFromMoving, netCatch } from '../bombs';
import { canSpareAction } from '../port';
import { stressFrom } from '../stress';
import { isEscort } from '../waves';
import { missileOf } from '../weapons';
import { appraiser, type Appraisal } from './appraisal';
import { AIM, DODGE, damageChances, expectedLoss } from './damage-estimates';
import { LOST_SHIP, riskAt } from './edges';
import { guessEnemyMoves, possiblePlacesOf } from './enemy-moves';
import type { Expectations } from './expectations';
import { costOfHarm, pricesFor } from './prices';
import { modelOf, type ShipModel } from './ship-model';
import type { Strategy } from './strategy';
import { TUNING } from './tuning';

const FOR_THE_PORT = 100;
/** An enemy further off than this cannot get in range with one move. */
const WITHIN_A_MOVE = 720;
/** Between actions that change nothing else, a token is better than none. */
const TIE_BREAKS: Record<string, number> = { [STAY_ON_TARGET]: 3e-4, focus: 2e-4, evade: 1e-4 };
const MINE = damageChances({ dice: 3, aim: AIM.plain }, { dice: 0, dodge: DODGE.plain, evades: 0, table: [] });

function shipAfter({ view }: Strategy, ship: ShipView, { verb, target, card }: XWingOption): ShipView {
  const gaining = (token: 'focus' | 'evade' | 'stayOnTarget') => ({
    ...ship,
    tokens: { ...ship.tokens, [token]: ship.tokens[token] + 1 },
  });
  if (verb === 'focus' || verb === 'evade') return gaining(verb);
  if (verb === STAY_ON_TARGET) return gaining('stayOnTarget');
  if (verb === 'lock' && target)
    return { ...ship, locks: [target, ...(cardThat(ship, 'holdsTwoLocks') ? ship.locks : [])] };
  if (verb !== 'prime' || !card) return ship;
  const primed = { ...ship, primed: [...ship.primed, card] };
  const attack = ship.attack + (cardNamed(card).primaryAttack?.({ table: view, ship: primed }) ?? 0);
  return { ...primed, attack, agility: totalOf(agilityParts(view, primed)) };
}

/** Soontir Fel gains a focus token with each stress token. */
function afterStress(ship: ShipView, stress: number): ShipView {
  const focus = stress > 0 && reactsTo(ship, 'stressGained') ? 1 : 0;
  return { ...ship, tokens: { ...ship.tokens, focus: ship.tokens.focus + focus } };
}

function mineWorth({ strategy, prices, foes }: Expectations, bomb: Bomb): number {
  const { view } = strategy;
  if (netCatch(view, bomb, possiblePlacesOf(foes)) < TUNING.leastCatch) return -1;
  return catchOf(view, bomb, possiblePlacesOf(foes)).reduce((worth, { ship, chance }) => {
    const loss = chance * expectedLoss(MINE, prices(strategy.model(ship.id)));
    return worth + (ship.side === view.side ? -loss : loss);
  }, 0);
}

/** The worth of an action that is not captured by the ship's dice or its place. */
function worthApart(strategy: Strategy, { ship, health }: ShipModel, { verb, target, card }: XWingOption): number {
  const { view, tuning } = strategy;
  switch (verb) {
    case 'lock':
      if (target === PORT) return ship.torpedoes > 0 && !ship.locks.includes(PORT) ? FOR_THE_PORT : -1;
      if (!target || isTurret(piece(view, target)) || ship.locks.includes(target)) return -1;
      if (ship.locks.includes(PORT) && ship.torpedoes > 0) return -1;
      return ship.locks.length > 0 ? 0 : missileOf(view, ship) ? tuning.missileKeeps : tuning.lockKeeps;
    case STAY_ON_TARGET:
      if (isEscort(view, ship)) return -1;
      return canSpareAction(view, ship) ? FOR_THE_PORT * 2 : (TIE_BREAKS[verb] ?? 0);
    case 'repair':
      // Without its sensors a ship cannot lock the port.
      if (card === 'damagedsensorarray' && ship.torpedoes > 0) return ship.slot ? FOR_THE_PORT : tuning.repair * 6;
      return (tuning.repair * (card === 'consolefire' ? 6 : 2)) / health;
    default:
      return TIE_BREAKS[verb] ?? 0;
  }
}

export interface ActionWorth {
  score: number;
  appraisal: Appraisal | null;
}

export function actionWeigher(strategy: Strategy, model: ShipModel): (option: XWingOption) => ActionWorth {
  const { view } = strategy;
  const { ship } = model;
  const { pose } = ship;
  const isNear = ({ ship: foe }: ShipModel) => !!pose && !!foe.pose && distance(pose, foe.pose) < WITHIN_A_MOVE;
  const expectations: Expectations = {
    strategy,
    prices: pricesFor(strategy),
    foes: pose ? guessEnemyMoves(strategy, isNear) : [],
  };

  const friends = strategy.isRun ? [] : obstacles(forecast(view).after);

  /** How well off its side is with a ship as it is, or as it could be. */
  const weigherOf = (who: ShipModel) => {
    const appraise = who.ship.pose && appraiser(expectations, who, strategy.entryFinderFor(who), friends);
    const { stress } = who.ship.tokens;
    // A ship that is given an action before it moves will fight from where its dial takes it.
    const outcome = who.ship.activated ? undefined : forecast(view).outcomes.get(who.ship.id);
    const here = outcome?.type === 'surface' ? outcome.pose : who.ship.pose;
    let standing: number | undefined;
    const riskHere = () => (standing ??= riskAt(view, who.ship, { pose: poseOf(who.ship), stress }));
    return (option: XWingOption): ActionWorth => {
      const addedStress = stressFrom(who.ship, option);
      const changed = { ...afterStress(shipAfter(strategy, who.ship, option), addedStress), activated: true };
      const after = modelOf(view, changed, strategy.bot.damageTable);
      const at = option.pose ?? here;
      if (!appraise || !at) {
        const assignment = strategy.heldAssignment(after);
        return { score: strategy.sideScore(who, assignment ? [assignment] : []), appraisal: null };
      }
      const spot = { pose: at, stress: stress + addedStress };
      const appraisal = appraise(spot, after.now);
      const lockIsIdle = option.verb === 'lock' && appraisal.target?.ship.id !== option.target;
      const hinders = option.pose && blocksFriend(view, who.ship, option.pose) ? TUNING.blocksFriend : 0;
      const risk = option.pose || addedStress > 0 ? LOST_SHIP * (riskAt(view, who.ship, spot) - riskHere()) : 0;
      const harm = costOfHarm(expectations.prices, who, damageFromMoving(view, who.ship, option));
      return { score: (lockIsIdle ? appraise(spot, who.idle) : appraisal).score - hinders - risk - harm, appraisal };
    };
  };

  const weigh = weigherOf(model);
  const nothing = { id: '', label: '', verb: '' };
  const idle = weigh(nothing).score;
  return (option) => {
    if (isReckless(view, ship, option)) return { score: -Infinity, appraisal: null };
    if (option.bomb) return { score: mineWorth(expectations, option.bomb), appraisal: null };
    if (option.verb === 'give-action' && option.target) {
      const friend = strategy.model(option.target);
      const weighFriend = weigherOf(friend);
      const verb = friend.ship.actionsTaken.includes('focus') ? 'evade' : 'focus';
      return { score: weighFriend({ ...nothing, verb }).score - weighFriend(nothing).score, appraisal: null };
    }
    const { score, appraisal } = weigh(option);
    return { score: score - idle + worthApart(strategy, model, option), appraisal };
  };
}
