// Each action is weighed by the ship that it would leave: its tokens, its cards and its place.
import { distance } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import type { XWingOption } from '@shared/x-wing/decision';
import { PORT, isTurret, type Bomb, type Ship } from '@shared/x-wing/table';
import { forecast } from '../../aids/forecast';
import { bareDamage } from '../../odds/bare-dice';
import { baseOf, obstacles, piece, poseOf } from '../../rules/pieces';
import { STAY_ON_TARGET } from '../../scenarios/terms';
import { isReckless } from '../actions';
import { catchOf, damageFromMoving, netCatch } from '../bombs';
import { canSpareAction } from '../port';
import { isEscort } from '../waves';
import { missileOf } from '../weapons';
import { appraiser, expectationsOf, type Appraisal } from './appraisal';
import { LOST_SHIP, riskAt } from './edges';
import { guessEnemyMoves, possiblePlacesOf } from './enemy-moves';
import type { Expectations } from './expectations';
import { placesClaimed } from './friends';
import { expectedLoss } from './gunnery';
import { costOfHarm } from './prices';
import { ShipModel } from './ship-model';
import type { Strategy } from './strategy';
import { TUNING } from './tuning';

const MINE_DICE = 3;
const FOR_THE_PORT = 100;
/** An enemy further off than this cannot get in range with one move. */
const WITHIN_A_MOVE = 720;
/** Between actions that change nothing else, a token is better than none. */
const TIE_BREAKS: Record<string, number> = { focus: 2e-4, evade: 1e-4 };

function mineWorth({ strategy, prices, foes }: Expectations, bomb: Bomb): number {
  const { view } = strategy;
  if (netCatch(view, bomb, possiblePlacesOf(foes)) < TUNING.leastCatch) return -1;
  return catchOf(view, bomb, possiblePlacesOf(foes)).reduce((worth, { ship, chance }) => {
    const loss = chance * expectedLoss(bareDamage({ attack: MINE_DICE, defense: 0 }), prices(strategy.model(ship.id)));
    return worth + (ship.side === view.side ? -loss : loss);
  }, 0);
}

/** It draws the fire of several pursuers from a runner beside it, and so should see to its own defence. */
function isScreening(strategy: Strategy, model: ShipModel): boolean {
  const [own] = strategy.assignmentsOf(model);
  const count = (wanted: string) =>
    strategy.members.filter(({ wave, role, from }) => wave === own?.wave && role === wanted && from <= own.from).length;
  return model.screens && count('runner') > 1 && count('pursuer') > 1;
}

/** The worth of an action that is not captured by the ship's dice or its place. */
function worthApart(strategy: Strategy, model: ShipModel, { verb, target, card }: XWingOption): number {
  const { ship, health } = model;
  const { view, tuning } = strategy;
  switch (verb) {
    case 'lock':
      if (target === PORT) return ship.torpedoes > 0 && !ship.locks.includes(PORT) ? FOR_THE_PORT : -1;
      if (!target || isTurret(piece(view, target)) || ship.locks.includes(target)) return -1;
      if (ship.locks.includes(PORT) && ship.torpedoes > 0) return -1;
      return ship.locks.length > 0 || (ship.slot && !missileOf(view, ship))
        ? 0
        : missileOf(view, ship)
          ? tuning.missileKeeps
          : tuning.lockKeeps;
    case STAY_ON_TARGET:
      if (isEscort(view, ship)) return -1;
      if (canSpareAction(view, ship)) return FOR_THE_PORT * 2;
      return ship.torpedoes > 0 && !isScreening(strategy, model) ? tuning.staysOnTarget : -TUNING.lostAction;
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

/** What a side expects of the enemies that could trouble this ship. */
export function expectationsNear(strategy: Strategy, ship?: Ship): Expectations {
  const pose = ship?.pose;
  const isNear = ({ ship: foe }: ShipModel) => !!pose && !!foe.pose && distance(pose, foe.pose) < WITHIN_A_MOVE;
  return expectationsOf(strategy, guessEnemyMoves(strategy, [], isNear));
}

/** `shipAfter` is the ship once the rules have carried an option out. */
export function actionWeigher(
  expectations: Expectations,
  model: ShipModel,
  shipAfter: (option: XWingOption) => Ship,
): (option: XWingOption) => ActionWorth {
  const { strategy } = expectations;
  const { view } = strategy;
  const { ship } = model;
  const friends = ship.pose ? obstacles(forecast(view).after) : [];

  /** How well off its side is with a ship as it is, or as it could be. */
  const weigherOf = (who: ShipModel) => {
    const appraise = who.ship.pose && appraiser(expectations, who, strategy.entryFinderFor(who), friends);
    const { stress } = who.ship.tokens;
    // A ship that is given an action before it moves will fight from where its dial takes it.
    const outcome = who.ship.activated ? undefined : forecast(view).outcomes.get(who.ship.id);
    const here = outcome?.type === 'surface' ? outcome.pose : who.ship.pose;
    const claimed = [
      ...placesClaimed(view, who.ship),
      ...friends.filter(({ id }) => view.dials[id] && id !== who.ship.id),
    ];
    let standing: number | undefined;
    const riskHere = () => (standing ??= riskAt(view, who.ship, { pose: poseOf(who.ship), stress }));
    return (option: XWingOption, { tokens, locks, primed }: Ship): ActionWorth => {
      const addedStress = tokens.stress - stress;
      const after = new ShipModel(view, { ...who.ship, tokens, locks, primed, activated: true }, strategy.bot.gunnery);
      const at = option.pose ?? here;
      if (!appraise || !at) {
        const assignment = strategy.heldAssignment(after);
        return { score: strategy.sideScore(who, assignment ? [assignment] : []), appraisal: null };
      }
      const spot = { pose: at, stress: stress + addedStress };
      const appraisal = appraise(spot, after.now);
      const lockIsIdle = option.verb === 'lock' && appraisal.target?.ship.id !== option.target;
      const hinders =
        option.pose && claimed.some((friend) => overlaps(baseOf(who.ship, at), friend))
          ? strategy.tuning.blocksFriend
          : 0;
      const risk = option.pose || addedStress > 0 ? LOST_SHIP * (riskAt(view, who.ship, spot) - riskHere()) : 0;
      const harm = costOfHarm(expectations.prices, who, damageFromMoving(view, who.ship, option));
      return { score: (lockIsIdle ? appraise(spot, who.idle) : appraisal).score - hinders - risk - harm, appraisal };
    };
  };

  const weigh = weigherOf(model);
  const nothing = { id: '', label: '', verb: '' };
  const idle = weigh(nothing, ship).score;
  return (option) => {
    if (isReckless(view, ship, option)) return { score: -Infinity, appraisal: null };
    if (option.bomb) return { score: mineWorth(expectations, option.bomb), appraisal: null };
    if (option.verb === 'give-action' && option.target) {
      const friend = strategy.model(option.target);
      const weighFriend = weigherOf(friend);
      const verb = friend.ship.actionsTaken.includes('focus') ? 'evade' : 'focus';
      const helped = { ...friend.ship, tokens: { ...friend.ship.tokens, [verb]: 1 } };
      return { score: weighFriend(nothing, helped).score - weighFriend(nothing, friend.ship).score, appraisal: null };
    }
    const { score, appraisal } = weigh(option, shipAfter(option));
    return { score: score - idle + worthApart(strategy, model, option), appraisal };
  };
}
