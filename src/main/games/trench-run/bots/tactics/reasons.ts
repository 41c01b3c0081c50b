// Why a move was chosen, in a line. No figure here is a chance: the table shows the exact ones.
import { DECLINE, type TrenchDecision, type TrenchOption } from '@shared/trench-run/decision';
import { LAST_ROUND, PORT, type Dial } from '@shared/trench-run/table';
import type { ShipView, View } from '@shared/trench-run/view';
import { count } from '@shared/words';
import { STAY_ON_TARGET } from '../../rules/actions';
import { dialLabel } from '../../rules/dials';
import { nameOf, piece } from '../../rules/pieces';
import type { Flyer } from './flyers';
import type { Plan } from './planning';
import type { Appraisal } from './spots';
import type { Prospect } from './strategy';

function runInWords({ ship, isRebel, screens }: Flyer, { wave, zone, from }: Prospect, round: number): string {
  if (ship.base === 'large') return `to cover the run from above zone ${zone} in round ${from}`;
  const aim = !isRebel
    ? `hunt the run that would fire in round ${wave}`
    : wave > LAST_ROUND || ship.torpedoes === 0
      ? 'shoot the pursuers of the wave ahead'
      : screens
        ? `screen the run that fires in round ${wave}`
        : `reach the port in round ${wave}`;
  return from === round ? `to ${aim}` : `to enter zone ${zone} in round ${from} and ${aim}`;
}

/** The largest part of its score. */
function purposeOf(flyer: Flyer, { prospect, dealt, target, blocking, blocked, taken }: Appraisal, round: number) {
  const run = prospect?.worth ?? 0;
  if (blocked && blocking > Math.max(run, dealt)) return `to block ${blocked.ship.name}`;
  if (prospect && run >= dealt) return runInWords(flyer, prospect, round);
  if (target) return `for a likely shot at ${target.ship.name}`;
  return taken > 0 ? 'to make the best of a bad position' : 'to stay out of enemy arcs and close in';
}

function trenchPurpose({ strategy }: Plan, flyer: Flyer, dial: Dial): string {
  const { ship, isRebel, screens } = flyer;
  const [berth] = strategy.berthsOf(flyer);
  if (dial === 'exit' || !berth) return 'as it can do more, or avoid a crash, by leaving this wave';
  if (!isRebel) return `to stay on the tail of the run that would fire in round ${berth.wave}`;
  if (berth.port === 0) return 'to cover the other ships in the trench';
  if (berth.wave > strategy.view.round)
    return `to ${screens ? 'screen the run and ' : ''}reach the port in round ${berth.wave}`;
  const lane = { left: 'right', straight: 'middle', right: 'left' }[dial as string];
  return ship.slot?.lane === lane
    ? 'to take the middle lane and fire at the port'
    : "to leave the port's lane to a friend";
}

/** A line for each ship, and the weightiest of them as the reason. */
export function planInWords(plan: Plan): { reason: string; details: string[] } {
  const { strategy, dials, surface } = plan;
  const lines = Object.entries(dials).map(([id, dial]) => {
    const [flyer, planned] = [strategy.flyer(id), surface.get(id)];
    const purpose = planned ? purposeOf(flyer, planned, strategy.view.round) : trenchPurpose(plan, flyer, dial);
    const weight = planned?.score ?? (dial === 'exit' ? 0 : 1 + (strategy.berthsOf(flyer)[0]?.port ?? 0));
    return {
      text: `${flyer.ship.name}: ${dialLabel(dial).replace(/^\w\w/, (start) => start.toLowerCase())}, ${purpose}.`,
      weight,
    };
  });
  const [reason = '', ...details] = lines.sort((a, b) => b.weight - a.weight).map(({ text }) => text);
  return { reason, details };
}

export function actionReason(view: View, flyer: Flyer, option: TrenchOption, appraisal: Appraisal | null): string {
  const { ship } = flyer;
  const shot = appraisal?.target?.ship.name;
  const isQuiet = appraisal !== null && !shot && appraisal.taken === 0;
  switch (option.verb) {
    case STAY_ON_TARGET:
      return 'One more die at the port is worth more than any other action here.';
    case 'lock':
      if (option.target === PORT) return 'A torpedo cannot be fired at the port without this lock.';
      return shot
        ? 'A lock helps the shot as much as a focus, and keeps if it is not spent.'
        : 'A lock keeps for a later round.';
    case 'focus':
      if (isQuiet) return 'No shot is likely either way, and a focus covers a surprise.';
      if (shot) return `A focus helps the likely shot at ${shot}, or the defence.`;
      return ship.slot && flyer.isRebel
        ? 'Staying in the trench matters more now than another die.'
        : 'A focus can serve in attack or defence.';
    case 'evade':
      return ship.slot
        ? 'One damage card ejects a ship, so the evade protects its place.'
        : 'The evade saves more than a focus would gain.';
    case 'barrel-roll':
    case 'boost':
      return `The new place is better than a token, ${appraisal ? purposeOf(flyer, appraisal, view.round) : 'here'}.`;
    case 'prime':
      return 'This card does more than a token in the fighting expected this round.';
    case 'repair':
      return 'Mending this is worth more than a token now.';
    case 'give-action':
      return `${nameOf(view, option.target ?? ship.id)} gains more from a token than ${ship.name} would.`;
    case DECLINE:
      return 'Every action on offer would do more harm than good.';
    default:
      return 'It gains the most in the fighting expected this round.';
  }
}

export function shotReason(view: View, shot: TrenchOption | undefined, choices: number): string {
  if (!shot?.target) return 'The last torpedo is for the port.';
  if (shot.target === PORT) return 'One uncancelled crit wins the game, so every token goes on this shot.';
  if (choices === 1) return 'It is the one shot worth taking.';
  const { name, slot, side, tokens, shields, hull, damage } = piece(view, shot.target) as ShipView;
  if (slot && side === 'imperials') return `Ejecting ${name} takes a pursuer off the run.`;
  if (slot && tokens.stayOnTarget > 0)
    return `Ejecting ${name} costs it ${count(tokens.stayOnTarget, 'Stay on Target token')}.`;
  if (slot) return `Ejecting ${name} does the run the most harm.`;
  const left = shields + hull - damage;
  return left <= 2 && left > 0
    ? `${name} can take only ${left} more damage.`
    : `Damage to ${name} is likely to cost the enemy the most.`;
}

const BY_VERB: Record<string, string> = {
  recolour: 'A green manoeuvre sheds stress, and this costs nothing.',
  'recover-shield': 'The shield costs nothing.',
  'discard-damage': 'It saves this damage and restores a shield.',
  reroll: 'These dice are more likely to improve than to get worse.',
  lock: 'It is the most useful lock within reach.',
  'give-lock': 'That friend has the best use for a lock.',
  'give-focus': 'That friend has the best use for the token.',
  'draw-fire': 'This ship can better afford the crit.',
  discard: 'It is the weapon that will be missed least.',
  patrol: 'The patrol meets the Rebels first, and no group within the limit rolls more attack dice.',
  resolve: 'Resolving this first may spare a one-use ability.',
};

/** For the choices that every level makes alike. */
export function plainReason(view: View, { kind, pool }: TrenchDecision, { verb, dice }: TrenchOption): string {
  if (kind === 'order') {
    return view.phase === 'combat'
      ? 'The order of tied shots seldom matters, so it keeps to the roster.'
      : 'Ships in front go first, which clears the way for those behind.';
  }
  if (kind === 'attack')
    return 'Turrets do best against the ship with the most Stay on Target tokens, or else the nearest.';
  if (verb === DECLINE)
    return kind === 'dice' ? 'Nothing left to spend would improve this result.' : 'It would cost more than it gains.';
  if (verb !== 'change') return BY_VERB[verb] ?? 'It helps, at little or no cost.';
  if (!dice?.length) return 'Spending the token changes no die, but passes it to a friend.';
  return pool === 'red' ? 'It adds to the damage that could get through.' : 'It cancels damage that would get through.';
}
