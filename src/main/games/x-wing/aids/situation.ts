// The recap for players who come back to a game.
import { SIDES, sideName } from '@shared/play';
import type { Fact, Situation } from '@shared/story';
import { count, listed } from '@shared/words';
import { lastRound } from '@shared/x-wing/mission';
import { PRIMARY, type SquadSeat } from '@shared/x-wing/table';
import type { ShipView, View } from '@shared/x-wing/view';
import { card } from '../cards/registry';
import { isStuck } from '../rules/asteroids/overlap';
import { lossesUntilArrival } from '../rules/deployment/arrivals';
import {
  isDueReplacement,
  predecessorOf,
  replacementNames,
  returnsWhenDestroyed,
} from '../rules/deployment/replacements';
import { isInPlay, nameOf, piece } from '../rules/pieces';
import { isIonised } from '../rules/stats';
import { SINGULAR } from '../scenarios/labels';
import { textOf } from '../scenarios/terms';
import { slotName } from '../scenarios/trench-run/zones';
import { houseRulesOf } from './house-rules';
import { missionAids } from './objectives';

/** The Trench Run's never change, so it has no need of them. */
function missionFacts(view: View): Fact[] {
  if (view.mission.game === 'trench-run') return [];
  const { objectives, aims, score } = missionAids(view);
  return SIDES.map((side) => {
    const own = objectives.filter((objective) => objective.side === side).map(({ text, note }) => `${text}: ${note}.`);
    const sentences = [...(own.length > 0 ? own : [`${aims[side]}.`]), ...(score ? [`Score: ${score[side]}.`] : [])];
    return { label: sideName(side, view.seats), text: sentences.join(' '), side };
  });
}

function attackFacts(view: View): Fact[] {
  if (!view.attack) return [];
  const { attacker, target, weapon, range } = view.attack;
  const { name, side } = piece(view, attacker);
  const using = weapon === PRIMARY ? '' : ` with ${card(weapon).name}`;
  const text = `${name} is attacking ${nameOf(view, target)}${using} at range ${range}.`;
  return [{ label: 'Attack under way', text, side }];
}

function shipSentences(view: View, ship: ShipView): string[] {
  const { slot, tokens, locks, torpedoes } = ship;
  const held = Object.entries({
    stress: tokens.stress,
    ion: tokens.ion,
    'Stay on Target': tokens.stayOnTarget,
    focus: tokens.focus,
    evade: tokens.evade,
  }).flatMap(([name, amount]) => (amount > 0 ? [count(amount, `${name} token`)] : []));
  const predecessor = predecessorOf(view, ship);
  return [
    predecessor && `Flies in place of ${predecessor.name}.`,
    ship.lastShot && 'Destroyed, but has its turn in combat first.',
    slot && `In the trench at ${slotName(slot)}.`,
    isStuck(view, ship) && 'On an asteroid, so it cannot attack.',
    held.length > 0 && `Has ${listed(held)}.`,
    isIonised(ship) && 'Ionised: its next move is a drift, with no dial.',
    locks.length > 0 && `Has a lock on ${listed(locks.map((target) => nameOf(view, target)))}.`,
    torpedoes > 0 && `${count(torpedoes, 'torpedo', 'torpedoes')} left.`,
    ship.lentSkill !== null && `Has skill ${ship.lentSkill} for this Combat phase.`,
    ...ship.primed.map((id) => `${card(id).name} is in effect for this round.`),
    ...ship.faceUp.map((dealt) => `${card(dealt.card).name}: ${textOf(view, card(dealt.card))}`),
  ].filter((sentence) => typeof sentence === 'string');
}

/** When a ship that is due comes on, or null if no round is left for it. */
function nextEntry(view: View): string | null {
  const { phase, round } = view;
  if (phase === 'deployment') return 'this round';
  return round < lastRound(view) ? `in round ${round + 1}` : null;
}

function returnSentences(view: View, ship: ShipView): string[] {
  if (ship.area === 'escaped') return ['Has got away.'];
  const when = ship.area === 'destroyed' && returnsWhenDestroyed(ship, view) && nextEntry(view);
  if (!when) return [];
  return [isDueReplacement(view, ship) ? `Returns ${when} as ${replacementNames(ship).name}.` : `Returns ${when}.`];
}

function shipFacts(view: View, ship: ShipView): Fact[] {
  const sentences = isInPlay(ship) ? shipSentences(view, ship) : returnSentences(view, ship);
  return sentences.length > 0 ? [{ label: ship.name, text: sentences.join(' '), side: ship.side }] : [];
}

function arrivalOf(view: View, seat: SquadSeat): string | null {
  const { round } = seat;
  const next = nextEntry(view);
  if (!next) return null;
  const losses = lossesUntilArrival(view, seat);
  if (losses === null && round > lastRound(view)) return null;
  if (losses === null) return round > view.round ? `in round ${round}` : next;
  return round > view.round && losses > 0
    ? `from round ${round}, or after the loss of ${count(losses, `more ${SINGULAR[seat.faction]} ship`)}${view.factions.rebels === view.factions.imperials ? ' of its side' : ''}`
    : next;
}

function arrivalFacts(view: View, seat: SquadSeat): Fact[] {
  const waiting = view.ships.filter((ship) => ship.seat === seat.id && ship.area === 'reserve');
  const when = waiting.length > 0 && arrivalOf(view, seat);
  if (!when) return [];
  const verb =
    seat.station === 'eitherLine' ? 'may arrive' : view.mission.game === 'dogfight' ? 'will deploy' : 'will arrive';
  return [{ label: seat.label, text: `${listed(waiting.map(({ name }) => name))} ${verb} ${when}.`, side: seat.side }];
}

const effectsIn = (view: View): Fact[] => [
  ...missionFacts(view),
  ...attackFacts(view),
  ...view.ships.flatMap((ship) => shipFacts(view, ship)),
  ...view.seats.flatMap((seat) => arrivalFacts(view, seat)),
];

export const situationOf = (view: View): Situation => ({
  houseRules: houseRulesOf(view),
  effects: view.phase === 'over' ? [] : effectsIn(view),
});
