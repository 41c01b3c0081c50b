// Why a move was chosen, in a line. No figure here is a chance: the table shows the exact ones.
import type { Advice } from '@shared/play';
import { count } from '@shared/words';
import { DECLINE, type XWingOption } from '@shared/x-wing/decision';
import { isRunAtPort, lastRound } from '@shared/x-wing/mission';
import { isObstructed } from '@shared/x-wing/phrases';
import { PORT, PRIMARY, type Dial } from '@shared/x-wing/table';
import type { ShipView, View } from '@shared/x-wing/view';
import { card } from '../../cards/registry';
import { weaponOf } from '../../rules/combat/targeting';
import { dialLabel, maneuverInWords, maneuverOf } from '../../rules/maneuvers';
import { nameOf, piece } from '../../rules/pieces';
import { firesByFocus } from '../../rules/stats';
import { STAY_ON_TARGET } from '../../scenarios/terms';
import { ionEffectOn } from '../attacks';
import { damageFromMoving } from '../bombs';
import { goalOf, isDecisive } from '../goals';
import { canSpareAction, hasFocusForPort } from '../port';
import { isPaidWithStress, wouldStayStressed } from '../stress';
import { missileOf } from '../weapons';
import type { Appraisal } from './appraisal';
import type { Plan } from './planning';
import type { ShipModel } from './ship-model';
import type { Strategy } from './strategy';
import { splashOf } from './targets';
import type { PlannedEntry } from './wave-book';

export const BOMB_REASON = 'It should catch more enemies than friends.';

const PASSAGE = { struck: ', despite an asteroid', missed: ', clear of the asteroids' };

function runInWords(view: View, { ship, isRebel, screens }: ShipModel, { wave, zone, from }: PlannedEntry): string {
  if (ship.base === 'large')
    return `to ${isRebel ? 'cover' : 'fire on'} the run from above zone ${zone} in round ${from}`;
  const aim = !isRebel
    ? `hunt the run that would fire in round ${wave}`
    : wave > lastRound(view) || ship.torpedoes === 0
      ? 'shoot the pursuers of the wave ahead'
      : screens
        ? `screen the run that fires in round ${wave}`
        : `reach the port in round ${wave}`;
  return from === view.round ? `to ${aim}` : `to enter zone ${zone} in round ${from} and ${aim}`;
}

/** The largest part of its score. */
function purposeOf(
  view: View,
  model: ShipModel,
  { plannedEntry, dealt, target, blocking, blocked, taken, isAway }: Appraisal,
) {
  const { errand } = goalOf(view, model.ship);
  if (errand === 'flee') return 'to keep out of harm while the rounds run out';
  if (errand !== 'fight') return `to ${isAway ? 'get away by' : 'make for'} the ${errand} edge`;
  const run = plannedEntry?.worth ?? 0;
  if (blocked && blocking > Math.max(run, dealt)) return `to block ${blocked.ship.name}`;
  if (plannedEntry && run >= dealt) return runInWords(view, model, plannedEntry);
  if (target) return `for a likely shot at ${target.ship.name}`;
  return taken > 0 ? 'to make the best of a bad position' : 'to stay out of enemy arcs and close in';
}

function trenchPurpose(strategy: Strategy, model: ShipModel, dial: Dial): string {
  const { ship, isRebel, screens } = model;
  const [assignment] = strategy.assignmentsOf(model);
  const { errand } = goalOf(strategy.view, ship);
  if (!strategy.isRun || errand !== 'fight') {
    if (dial === 'exit') return 'as it can do more on the surface, or avoid a crash';
    return errand === 'fight' ? 'for a likely shot in the trench' : 'to stay under cover';
  }
  if (dial === 'exit' || !assignment) return 'as it can do more, or avoid a crash, by leaving this wave';
  if (!isRebel) return `to stay on the tail of the run that would fire in round ${assignment.wave}`;
  if (assignment.port === 0) return 'to cover the other ships in the trench';
  if (assignment.wave > strategy.view.round)
    return `to ${screens ? 'screen the run and ' : ''}reach the port in round ${assignment.wave}`;
  const lane = { left: 'right', straight: 'middle', right: 'left' }[dial as string];
  return ship.slot?.lane === lane
    ? 'to take the middle lane and fire at the port'
    : "to leave the port's lane to a friend";
}

/** A line for each ship, and the weightiest of them as the reason. */
export function planInWords(
  { expectations: { strategy }, surface }: Plan,
  dials: Plan['dials'],
): Pick<Advice, 'reason' | 'details' | 'byPiece'> {
  const lines = Object.entries(dials).map(([id, dial]) => {
    const [model, planned] = [strategy.model(id), surface.get(id)?.find((ranked) => ranked.dial === dial)];
    const purpose = planned ? purposeOf(strategy.view, model, planned) : trenchPurpose(strategy, model, dial);
    const weight = planned?.score ?? (dial === 'exit' ? 0 : 1 + (strategy.assignmentsOf(model)[0]?.port ?? 0));
    const maneuver = maneuverOf(dial);
    const move = maneuver ? maneuverInWords(maneuver) : dialLabel(dial).toLowerCase();
    return {
      id,
      text: `${model.ship.name}: ${move}${planned?.asteroid ? PASSAGE[planned.asteroid] : ''}, ${purpose}.`,
      weight,
    };
  });
  const [reason = '', ...details] = lines.sort((a, b) => b.weight - a.weight).map(({ text }) => text);
  return { reason, details, byPiece: Object.fromEntries(lines.map(({ id, text }) => [id, text])) };
}

export const switchReason = (view: View, model: ShipModel, appraisal: Appraisal): string =>
  `The other bank is now the better one, ${purposeOf(view, model, appraisal)}.`;

function moveReason(view: View, model: ShipModel, option: XWingOption, appraisal: Appraisal | null): string {
  if (damageFromMoving(view, model.ship, option) < 0) return 'It gets clear of the seismic charge.';
  if (view.phase === 'combat') return 'The new place is better for the shots still to come and for the next round.';
  const purpose = appraisal ? purposeOf(view, model, appraisal) : 'here';
  const isPaidFor = isPaidWithStress(option) || option.verb === 'turn';
  return `The new place is ${isPaidFor ? 'worth the stress' : 'better than a token'}, ${purpose}.`;
}

function lockReason(view: View, ship: ShipView, { target }: XWingOption, hasShot: boolean): string {
  if (target === PORT) {
    if (hasFocusForPort(view, ship)) return 'Its focus pays for the torpedo, so this lock can reroll the dice.';
    return firesByFocus(ship)
      ? 'The torpedo needs a lock or a focus, and a lock is never wanted for defence.'
      : 'A torpedo cannot be fired at the port without this lock.';
  }
  const missile = missileOf(view, ship);
  if (missile) return `A lock readies its ${missile.name}, and keeps if it is not spent.`;
  return hasShot
    ? 'A lock helps the shot as much as a focus, and keeps if it is not spent.'
    : 'A lock keeps for a later round.';
}

function idleReason(view: View, ship: ShipView, options: XWingOption[]): string {
  if (view.phase === 'combat') return 'No move would leave it better placed.';
  if (!options.some(isPaidWithStress)) return 'No action on offer would do it any good.';
  return wouldStayStressed(view, ship)
    ? 'Nothing in the trench sheds stress, so it would cost every later action there.'
    : 'No second action is worth the stress.';
}

export function actionReason(
  view: View,
  model: ShipModel,
  option: XWingOption,
  appraisal: Appraisal | null,
  options: XWingOption[],
): string {
  const { ship } = model;
  if (option.pose) return moveReason(view, model, option, appraisal);
  if (isPaidWithStress(option) && option.target !== PORT)
    return `The ${option.verb} is worth more than the stress will cost.`;
  const shot = appraisal?.target?.ship.name;
  const isQuiet = appraisal !== null && !shot && appraisal.taken === 0;
  switch (option.verb) {
    case STAY_ON_TARGET:
      if (ship.torpedoes === 0) return 'It has no torpedo, but no other action would gain anything.';
      if (canSpareAction(view, ship) && !ship.locks.includes(PORT))
        return `It adds a die at the port, and ${hasFocusForPort(view, ship) ? 'its focus' : 'a free lock'} can pay for the shot.`;
      return 'One more die at the port is worth more than any other action here.';
    case 'lock':
      return lockReason(view, ship, option, shot !== undefined && appraisal?.target?.ship.id === option.target);
    case 'focus':
      if (shot && firesByFocus(ship) && missileOf(view, ship))
        return 'With Deadeye a focus can fire its missile, or change dice.';
      if (isQuiet) return 'No shot is likely either way, and a focus covers a surprise.';
      if (shot) return `A focus helps the likely shot at ${shot}, or the defence.`;
      return ship.slot && ship.torpedoes > 0
        ? 'Staying in the trench matters more now than another die.'
        : 'A focus can serve in attack or defence.';
    case 'evade':
      if (!ship.slot && !options.some(({ verb }) => verb === 'focus'))
        return 'An evade cancels one damage if it is attacked.';
      return ship.slot
        ? 'One damage card ejects a ship, so the evade protects its place.'
        : 'The evade saves more than a focus would gain.';
    case 'drop-bomb':
      return BOMB_REASON;
    case 'prime':
      if (option.card === 'expose') return 'The extra attack die is worth more than a token and the lost agility.';
      return 'This card does more than a token in the fighting expected this round.';
    case 'repair':
      return 'Mending this is worth more than a token now.';
    case 'give-action':
      return `${nameOf(view, option.target ?? ship.id)} gains more from a token than ${ship.name} would.`;
    case DECLINE:
      return idleReason(view, ship, options);
    default:
      return 'It gains the most in the fighting expected this round.';
  }
}

/** What sets this weapon apart, if anything does. */
function weaponReason(view: View, ship: ShipView, shot: XWingOption): string | null {
  const { weapon = PRIMARY } = shot;
  const target = piece(view, shot.target ?? null);
  const splashed = splashOf(view, ship, shot);
  const friends = splashed.filter(({ side }) => side === ship.side).length;
  if (friends > 0) return `The damage to the enemy outweighs the blast on ${count(friends, 'friendly ship')}.`;
  if (splashed.length > 0)
    return `A hit also damages ${count(splashed.length, 'other enemy', 'other enemies')}, and no friend.`;
  const effect = weaponOf(ship, weapon).ion ? ionEffectOn(view, target) : null;
  if (effect === 'spoilsRun') return `A hit stresses ${target.name}, which then cannot lock the port.`;
  if (effect === 'drifts') return `A hit ionises ${target.name}, which must then drift straight ahead.`;
  return weapon === PRIMARY
    ? null
    : `Firing its ${card(weapon).name} at ${target.name} is likely to cost the enemy the most.`;
}

const isObstructedShot = ({ shot }: XWingOption) => shot !== undefined && isObstructed(shot);

export function shotReason(view: View, ship: ShipView, shot: XWingOption | undefined, shots: XWingOption[]): string {
  const choices = shots.length;
  if (!shot?.target)
    return choices > 0 ? 'The blast would cost its own side more than the enemy.' : 'The last torpedo is for the port.';
  if (shot.target === PORT) return 'One uncancelled crit wins the game, so every token goes on this shot.';
  if (choices === 1) return 'It is the one shot worth taking.';
  const special = weaponReason(view, ship, shot);
  if (special) return special;
  const target = piece(view, shot.target);
  const { name, slot, side, tokens, shields, hull, damage } = target;
  if (isDecisive(view, target)) return `The game can turn on the loss of ${name}.`;
  if (slot && !isRunAtPort(view)) return `Damage to ${name} is likely to cost the enemy the most.`;
  if (slot && side === 'imperials') return `Ejecting ${name} takes a pursuer off the run.`;
  if (slot && tokens.stayOnTarget > 0)
    return `Ejecting ${name} costs it ${count(tokens.stayOnTarget, 'Stay on Target token')}.`;
  if (slot) return `Ejecting ${name} does the run the most harm.`;
  if (shots.some(isObstructedShot) && !isObstructedShot(shot))
    return `The shot at ${name} is clear, and an asteroid obstructs another.`;
  const left = shields + hull - damage;
  return left <= 2 && left > 0
    ? `${name} can take only ${left} more damage.`
    : `Damage to ${name} is likely to cost the enemy the most.`;
}
