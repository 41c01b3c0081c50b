// The option that is selected when a decision appears, and so the one that a bare Enter takes.
import { DECLINE, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import { PORT, type Dial, type Ship } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { isLostOffTable, outcomeOf } from './aids/forecast';
import { abilityScore, mirrorOf } from './bots/abilities';
import { actionScorer } from './bots/actions';
import { attackScore } from './bots/attacks';
import { laneScore } from './bots/lanes';
import { isPaidWithStress } from './bots/stress';
import { optionOdds, rankedDiceOptions } from './odds/shot';
import { weaponOf } from './rules/combat/targeting';
import { findPiece } from './rules/pieces';
import { healthOf } from './rules/stats';
import { STAY_ON_TARGET } from './scenarios/terms';

/** Verbs that spend nothing and move no ship. Any other verb, including a new card's, is never preselected. */
const FREE_ACTIONS = [STAY_ON_TARGET, 'focus', 'evade', 'lock', 'repair', 'give-action'];
const FREE_ABILITIES = [
  ...['resolve', 'attack-again', 'recolour', 'recover-shield', 'repair', 'gain-focus', 'lend-skill'],
  ...['lock', 'keep-lock', 'shed-lock', 'give-lock', 'give-focus', 'give-action'],
];

/** The most damage that one card does. */
const WORST_CARD = 2;

/** In points of damage, so that a likely kill or ejection comes before a little more damage elsewhere. */
const REMOVAL_WORTH = 2;

/** The first wins a tie. */
function highest(options: XWingOption[], scoreOf: (option: XWingOption) => number): XWingOption | undefined {
  const scores = options.map(scoreOf);
  return options[scores.indexOf(Math.max(...scores))];
}

/** The first kind of action that is of any use, at its best target. */
function action(view: View, ship: Ship, options: XWingOption[]) {
  const scoreOf = actionScorer(view, ship);
  const free = options.filter((option) => FREE_ACTIONS.includes(option.verb) && !isPaidWithStress(option));
  const useful = free.filter((option) => scoreOf(option) > 0);
  return highest(
    useful.filter(({ verb }) => verb === useful[0]?.verb),
    scoreOf,
  );
}

/** From getting away, through a clear move and one or more asteroids, to being lost off the table. */
function harmOf(view: View, ship: Ship, dial: Dial): number {
  const outcome = outcomeOf(view, ship, dial);
  if (outcome.type !== 'surface') return 0;
  const { escapes, asteroids = [], endsOnAsteroid } = outcome.passage;
  return escapes ? -1 : isLostOffTable(outcome) ? Infinity : asteroids.length + (endsOnAsteroid ? 0.5 : 0);
}

function savesShip(view: View, ship: Ship, { verb, dial }: XWingOption): boolean {
  if (verb === 'discard-damage') return healthOf(ship) <= WORST_CARD;
  return verb === 'switch-dial' && dial !== undefined && harmOf(view, ship, dial) < harmOf(view, ship, mirrorOf(dial));
}

function ability(view: View, ship: Ship, options: XWingOption[]) {
  const scoreOf = (option: XWingOption) => abilityScore(view, ship, option);
  const isForced = !options.some(({ verb }) => verb === DECLINE || verb === 'resolve');
  const isRight = (option: XWingOption) =>
    savesShip(view, ship, option) || (FREE_ABILITIES.includes(option.verb) && scoreOf(option) > 0);
  return highest(isForced ? options : options.filter(isRight), scoreOf);
}

/** A card is spent only on the port, or as a missile that is the ship's one shot. */
function shot(view: View, ship: Ship, options: XWingOption[]) {
  const worthOf = (option: XWingOption) => {
    const odds = optionOdds(view, option);
    if (odds?.at !== 'ship') return odds?.win ?? 0;
    return odds.lethal === 0 ? 0 : odds.mean + REMOVAL_WORTH * (odds.destroy + (odds.eject ?? 0));
  };
  const atPort = options.filter(({ target }) => target === PORT);
  const shots = options.flatMap((option) => (option.weapon ? [{ option, ...weaponOf(ship, option.weapon) }] : []));
  const guns = shots.filter(({ discarded }) => !discarded);
  const missiles = shots.filter(({ option, attacksPort }) => !attacksPort && attackScore(view, ship, option) > 0);
  const others = (guns.length > 0 ? guns : missiles).map(({ option }) => option);
  return highest(atPort.length > 0 ? atPort : others, worthOf);
}

/** A change that costs stress is taken only if it helps a ship that would probably be destroyed. */
function dice(view: View, decision: XWingDecision): string[] {
  const ranked = rankedDiceOptions(view, decision);
  const kept = ranked.find(({ option }) => option.id === DECLINE);
  const isDoomed = kept !== undefined && decision.ship === view.attack?.target && kept.prospect.lethal >= 0.5;
  const first = decision.routine?.option ?? ranked.find(({ hasPrice }) => !hasPrice || isDoomed)?.option.id ?? DECLINE;
  return [...new Set([first, ...ranked.map(({ option }) => option.id)])];
}

function wanted(view: View, decision: XWingDecision, options: XWingOption[]): XWingOption | undefined {
  const ship = decision.ship === undefined ? undefined : findPiece(view, decision.ship);
  if (!ship) return options[0];
  switch (decision.kind) {
    case 'action':
      return action(view, ship, options);
    case 'ability':
      return ability(view, ship, options);
    case 'attack':
      return shot(view, ship, options);
    case 'slot':
      return highest(options, ({ slot }) => (slot ? laneScore(view, ship, slot) : 0));
    default:
      return options[0];
  }
}

/** None in Planning, where the dial is a grid. An option with a warning is selected only if all have one. */
export function preselect(view: View, decision: XWingDecision): string[] {
  if (decision.kind === 'plan') return [];
  if (decision.kind === 'dice') return dice(view, decision);
  const unwarned = decision.options.filter(({ warning }) => !warning);
  const options = unwarned.length > 0 ? unwarned : decision.options;
  const withId = (id: string | undefined) => options.find((option) => option.id === id);
  const selected = withId(decision.routine?.option) ?? wanted(view, decision, options) ?? withId(DECLINE) ?? options[0];
  return selected ? [selected.id] : [];
}
