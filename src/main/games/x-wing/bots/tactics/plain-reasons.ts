// Reasons for the choices that every level makes alike.
import { DECLINE, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import { isRunAtPort } from '@shared/x-wing/mission';
import type { View } from '@shared/x-wing/view';
import { piece } from '../../rules/pieces';
import { wouldStayStressed } from '../stress';
import { reasonToEndure, savesForSecondAttack } from '../dice';

const BY_VERB: Record<string, string> = {
  recolour: 'A green manoeuvre sheds stress, and this costs nothing.',
  'recover-shield': 'The shield costs nothing.',
  'gain-focus': 'The focus token costs nothing.',
  focus: 'The focus token costs nothing.',
  'discard-damage': 'It saves this damage and restores a shield.',
  repair: 'It costs nothing, and no card that it can mend does more harm.',
  lock: 'It is the most useful lock within reach.',
  'keep-lock': 'No new lock would be more useful.',
  'shed-lock': 'It costs nothing, and takes a lock from the enemy.',
  'give-lock': 'That friend has the best use for a lock.',
  'give-focus': 'That friend has the best use for the token.',
  'give-action': 'The action costs nothing, and no friend in reach has a better shot.',
  'lend-skill': 'That friend has a shot, and will take it sooner.',
  'attack-again': 'A second attack costs nothing.',
  'draw-fire': 'This ship can better afford the crit.',
  deal: 'No other card drawn would hurt that ship more.',
  discard: 'It is the weapon that will be missed least.',
  resolve: 'Resolving this first may spare a one-use ability.',
  patrol: 'The patrol meets the Rebels first, and no group within the limit rolls more attack dice.',
};

const WHY_NOT: Record<string, string> = {
  'drop-bomb': 'The charge is unlikely to catch more enemies than friends, and it will keep.',
  'switch-dial': 'The bank that it revealed is still the better one.',
  'lend-skill': 'No friend with a shot would fire any sooner.',
};

function keepReason(view: View, { ship: id = '', pool, options }: XWingDecision): string {
  const ship = piece(view, id);
  const changes = options.filter(({ verb, dice }) => verb === 'change' && dice?.length);
  if (pool === 'green') {
    const [why] = changes.flatMap((option) => reasonToEndure(view, ship, option) ?? []);
    if (why === 'port') return 'Its shields can take this, and the focus must pay for the shot at the port.';
    if (why === 'stress')
      return 'Its shields can take this, and cancelling the crit would bring stress that ends its run.';
  } else if (view.attack?.target === id) {
    return wouldStayStressed(view, ship)
      ? 'Nothing in the trench sheds stress, and the reroll is not worth it.'
      : 'The reroll is not worth the stress.';
  } else if (changes.some(({ dice = [] }) => savesForSecondAttack(view, ship, dice.length))) {
    return 'This attack will probably miss anyway, so the focus is kept for the second.';
  }
  return 'Nothing left to spend would improve this result.';
}

export function declineReason(view: View, decision: XWingDecision): string {
  if (decision.kind === 'dice') return keepReason(view, decision);
  const reasons = new Set(decision.options.flatMap(({ verb }) => WHY_NOT[verb] ?? []));
  if (reasons.size > 1)
    return 'The revealed bank is still the better one, and the charge will keep for a better catch.';
  return [...reasons][0] ?? 'It would cost more than it gains.';
}

function diceReason(view: View, { ship, pool }: XWingDecision, { verb, dice: [die] = [] }: XWingOption): string {
  if (verb === 'reroll') {
    return view.attack?.target === ship
      ? 'Damage is likely to get through, and the reroll may take some of it away.'
      : 'These dice are more likely to improve than to get worse.';
  }
  if (die === undefined) return 'Spending the token changes no die, but passes it to a friend.';
  if (pool === 'green') return 'It cancels damage that would get through.';
  return view.attack?.dice.red[die]?.face === 'hit'
    ? 'A crit is cancelled last, and deals its card face up.'
    : 'It adds to the damage that could get through.';
}

export function plainReason(view: View, decision: XWingDecision, option: XWingOption): string {
  const { kind } = decision;
  if (kind === 'order') {
    if (option.card) return 'The order of these rolls seldom matters, so it keeps to the roster.';
    if (view.attack) return 'Each of them suffers the same damage, so it keeps to the roster.';
    return view.phase === 'combat'
      ? 'The order of tied shots seldom matters, so it keeps to the roster.'
      : 'Ships in front go first, which clears the way for those behind.';
  }
  if (kind === 'attack')
    return isRunAtPort(view)
      ? 'Turrets do best against the ship with the most Stay on Target tokens, or else the nearest.'
      : 'Turrets do best against the nearest ship.';
  if (option.verb === DECLINE) return declineReason(view, decision);
  if (kind === 'dice') return diceReason(view, decision, option);
  if (option.verb === 'set-off') {
    const isFriend = piece(view, option.target ?? null).side === view.side;
    return isFriend
      ? 'No friend under the mine can better bear it.'
      : 'No enemy under the mine is nearer to being lost.';
  }
  if (option.ships?.length === 0) return 'No ship is cheap enough for the patrol.';
  return BY_VERB[option.verb] ?? 'It helps, at little or no cost.';
}
