import { count } from '@shared/words';
import type { Aids, ShipAids, WeaponSummary } from '@shared/x-wing/aids';
import { isRunAtPort } from '@shared/x-wing/mission';
import { MAX_RANGE, isTurret, type Ship, type Table } from '@shared/x-wing/table';
import type { CardFace, View } from '@shared/x-wing/view';
import type { AnyCard } from '../cards/card';
import { allCards, card, pilot } from '../cards/registry';
import { isStuck } from '../rules/asteroids/overlap';
import { lossesUntilArrival } from '../rules/deployment/arrivals';
import { isDueReplacement, predecessorOf, returnsWhenDestroyed } from '../rules/deployment/replacements';
import { isInPlay, nameOf } from '../rules/pieces';
import {
  actionBarOf,
  agilityParts,
  chassisOf,
  isIonised,
  primaryAttackParts,
  secondaryWeaponsOf,
} from '../rules/stats';
import { activationRank } from '../rules/turn-order';
import { textOf } from '../scenarios/terms';
import { landingFor } from '../scenarios/trench-run/moves/landing';
import { isRunner } from '../scenarios/trench-run/port';
import { turretLetter } from '../scenarios/trench-run/turrets';
import { hasImperialIn } from '../scenarios/trench-run/zones';
import { dialPreviews } from './dial-previews';
import { bombInWords, bombWarnings } from './hazards';
import { missionAids } from './objectives';
import { passageTo, passageWarnings } from './passage';
import { portOddsOf, portRoundOf } from './port-round';

const weaponSummaries = (ship: Ship): WeaponSummary[] =>
  secondaryWeaponsOf(ship).map(({ id, name, weapon: { dice, rolls = 1, minRange, maxRange, lock, allRound } }) => {
    const copies = ship.upgrades.filter((held) => held === id).length;
    const figures = [
      `${rolls > 1 ? `${rolls} × ` : ''}${dice} dice`,
      `range ${minRange}–${maxRange}`,
      ...(allRound ? ['all round'] : []),
      ...(lock ? ['lock'] : []),
    ];
    return { name: copies > 1 ? `${name} ×${copies}` : name, figures: figures.join(', ') };
  });

function primedNote(id: string): string {
  const { name, lingers, aroundFreeAction } = card(id);
  if (lingers) return 'Destroyed, but flies on until the Combat phase ends';
  return aroundFreeAction ? `${name} has been used this round` : `${name} is working this round`;
}

function ionNotes(ship: Ship): string[] {
  if (isIonised(ship)) return ['Ionised: its next move is a white straight 1, with no dial'];
  return ship.tokens.ion > 0 ? ['One more ion token will ionise it'] : [];
}

function conditionsOf(table: Table, ship: Ship): string[] {
  const loan = ship.loans?.at(-1);
  return [
    ...(isStuck(table, ship) ? ['On an asteroid: it cannot attack'] : []),
    ...ionNotes(ship),
    ...(loan ? [`Skill ${loan.skill}, lent by ${nameOf(table, loan.from)}`] : []),
    ...ship.primed.map(primedNote),
  ];
}

function arrivalOf(view: View, ship: Ship): string | null {
  if (isInPlay(ship)) return null;
  if (ship.area === 'escaped') return 'Got away';
  if (ship.area === 'destroyed') {
    if (isDueReplacement(view, ship)) return 'Obsidian next round';
    return returnsWhenDestroyed(ship, view) ? 'Returns next round' : 'Destroyed';
  }
  const seat = view.seats.find(({ id }) => id === ship.seat);
  if (!seat || seat.round <= view.round) return 'Waiting to deploy';
  const losses = lossesUntilArrival(view, seat);
  if (losses === null) return `Round ${seat.round}`;
  return losses === 0 ? 'May deploy' : `Round ${seat.round} or ${count(losses, 'loss', 'losses')}`;
}

function callSignOf({ turrets, mission }: View, ship: Ship): string {
  // A scenario may give its ships names of its own.
  if (!isTurret(ship))
    return mission.game === 'scenario'
      ? ship.name.replace(new RegExp(` ${ship.number}$`), '')
      : pilot(ship.pilot).callSign;
  return ship.pose ? turretLetter(turrets.findIndex(({ id }) => id === ship.id)) : ship.name;
}

function shipAids(view: View, ship: Ship): ShipAids {
  const runsAtPort = isRunAtPort(view) && ship.side === 'rebels' && ship.base === 'small' && isInPlay(ship);
  const allRoundRanges = secondaryWeaponsOf(ship).flatMap(({ weapon }) => (weapon.allRound ? [weapon.maxRange] : []));
  const landing = ship.slot && !isTurret(ship) ? landingFor(view, ship) : null;
  return {
    title: chassisOf(ship).name,
    callSign: callSignOf(view, ship),
    actionBar: actionBarOf(ship),
    parts: { attack: primaryAttackParts(view, ship), agility: agilityParts(view, ship) },
    allRoundRange: chassisOf(ship).allRound ? MAX_RANGE : Math.max(0, ...allRoundRanges),
    rearArc: chassisOf(ship).rearArc === true,
    secondaryWeapons: weaponSummaries(ship),
    conditions: conditionsOf(view, ship),
    landing,
    landingWarnings: landing
      ? [...passageWarnings(ship, passageTo(view, ship, landing.pose)), ...bombWarnings(view, ship, landing.pose)]
      : [],
    ...(isStuck(view, ship) && { isOnAsteroid: true }),
    ...(runsAtPort && { portRound: portRoundOf(view, ship) }),
    ...(ship.area === 'trench' && isRunner(view, ship) && { portOdds: portOddsOf(view, ship) }),
    arrival: arrivalOf(view, ship),
    silent: isTurret(ship) && ship.slot !== null && hasImperialIn(view, ship.slot.zone),
  };
}

function faceOf(view: View, held: AnyCard): CardFace {
  const kind = held.type === 'pilot' ? 'Pilot' : held.type === 'upgrade' ? held.slot : `${held.trait} damage`;
  return { name: held.name, text: textOf(view, held), kind };
}

export function aidsFor(view: View): Aids {
  const replaced = view.ships.map((ship) => predecessorOf(view, ship));
  const roster = view.ships.filter((ship) => !replaced.includes(ship));
  return {
    ships: Object.fromEntries([...view.ships, ...view.turrets].map((ship) => [ship.id, shipAids(view, ship)])),
    order: roster.sort((a, b) => activationRank(view, a) - activationRank(view, b)).map((ship) => ship.id),
    dials: dialPreviews(view),
    cards: Object.fromEntries([...allCards()].map(([id, held]) => [id, faceOf(view, held)])),
    bombs: Object.fromEntries((view.bombs ?? []).map((bomb) => [bomb.owner, bombInWords(view, bomb)])),
    ...missionAids(view),
  };
}
