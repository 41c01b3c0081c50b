// The recap for players who come back to a game.
import type { Fact, Situation } from '@shared/story';
import { count, listed } from '@shared/words';
import { LAST_ROUND, PRIMARY, type SquadSeat } from '@shared/x-wing/table';
import type { ShipView, View } from '@shared/x-wing/view';
import { card } from '../cards/registry';
import { lossesUntilArrival } from '../rules/deployment/arrivals';
import {
  isDueReplacement,
  predecessorOf,
  replacementNames,
  returnsWhenDestroyed,
} from '../rules/deployment/replacements';
import { isInPlay, nameOf, piece } from '../rules/pieces';
import { isIonised } from '../rules/stats';
import { DEFAULT_MAP } from '../scenarios/trench-run/maps';
import { slotName } from '../scenarios/trench-run/zones';

const HARDER_TURRETS: Fact = { label: 'Harder turrets', text: 'Turrets count focus results as hits.' };
const OWN_SQUADS: Fact = {
  label: 'Own squads',
  text: 'Every destroyed Imperial returns as an Obsidian Squadron Pilot with no upgrades.',
};

const houseRulesOf = ({ isCustom, hardTurrets, map }: View): Fact[] => [
  ...(isCustom ? [OWN_SQUADS] : []),
  ...(hardTurrets ? [HARDER_TURRETS] : []),
  ...(JSON.stringify(map) === JSON.stringify(DEFAULT_MAP) ? [] : [{ label: 'Own map', text: map.name }]),
];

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
    held.length > 0 && `Has ${listed(held)}.`,
    isIonised(ship) && 'Ionised: its next move is a drift, with no dial.',
    locks.length > 0 && `Has a lock on ${listed(locks.map((target) => nameOf(view, target)))}.`,
    torpedoes > 0 && `${count(torpedoes, 'torpedo', 'torpedoes')} left.`,
    ship.lentSkill !== null && `Has skill ${ship.lentSkill} for this Combat phase.`,
    ...ship.primed.map((id) => `${card(id).name} is in effect for this round.`),
    ...ship.faceUp.map((dealt) => `${card(dealt.card).name}: ${card(dealt.card).text}`),
  ].filter((sentence) => typeof sentence === 'string');
}

/** When a ship that is due comes on, or null if no round is left for it. */
function nextEntry({ phase, round }: View): string | null {
  if (phase === 'deployment') return 'this round';
  return round < LAST_ROUND ? `in round ${round + 1}` : null;
}

function returnSentences(view: View, ship: ShipView): string[] {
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
  if (losses === null) return round > view.round ? `in round ${round}` : next;
  return round > view.round && losses > 0
    ? `from round ${round}, or after the loss of ${count(losses, 'more Rebel ship')}`
    : next;
}

function arrivalFacts(view: View, seat: SquadSeat): Fact[] {
  const waiting = view.ships.filter((ship) => ship.seat === seat.id && ship.area === 'reserve');
  const when = waiting.length > 0 && arrivalOf(view, seat);
  if (!when) return [];
  const verb = seat.station === 'eitherLine' ? 'may arrive' : 'will arrive';
  return [{ label: seat.label, text: `${listed(waiting.map(({ name }) => name))} ${verb} ${when}.`, side: seat.side }];
}

const effectsIn = (view: View): Fact[] => [
  ...attackFacts(view),
  ...view.ships.flatMap((ship) => shipFacts(view, ship)),
  ...view.seats.flatMap((seat) => arrivalFacts(view, seat)),
];

export const situationOf = (view: View): Situation => ({
  houseRules: houseRulesOf(view),
  effects: view.phase === 'over' ? [] : effectsIn(view),
});
