// What a line of X-Wing's log says while it is closed.
import type { XWingEvent } from '@shared/x-wing/events';
import { PORT_NAME, asteroidsInWords, isObstructed, uncancelledInWords } from '@shared/x-wing/phrases';
import { PORT, type Attack, type ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { capitalised, count, listed } from '@shared/words';
import { asHeadline, ofType, type Summary } from '../../../ui/log-lines';
import { sideWord } from '../../../ui/wording';
import { isManeuver } from './grouping';

type Name = (ship: ShipId) => string;
type Words = Pick<Summary, 'headline' | 'detail'>;

const about = (line: XWingEvent[], ship: ShipId) => line.filter((event) => 'ship' in event && event.ship === ship);
const phrases = (all: (string | false | undefined)[]) => all.filter((one) => typeof one === 'string');

/** What the line did to one ship, as in "lost a shield and took 2 damage". */
function harmTo(ship: ShipId, line: XWingEvent[]): string {
  const own = about(line, ship);
  if (ofType(own, 'destroyed', 'doomed').length > 0) return 'was destroyed';
  const shields = ofType(own, 'shieldsChanged').filter(({ change }) => change < 0);
  const damage = ofType(own, 'cardDealt', 'cardDiscarded').reduce((sum, card) => sum + card.damage, 0);
  const lost = shields.length > 1 ? `${shields.length} shields` : shields[0]?.total ? 'a shield' : 'the last shield';
  return listed(
    phrases([
      shields.length > 0 && `lost ${lost}`,
      damage > 0 && `took ${damage} damage`,
      ofType(own, 'tokensChanged').some(({ token, change }) => token === 'ion' && change > 0) && 'was ionised',
      ofType(own, 'leftTrench').some(({ ejected }) => ejected) && 'was ejected',
    ]),
  );
}

/** The same for every ship but one. */
function harms(line: XWingEvent[], name: Name, but?: ShipId): string[] {
  const ships = new Set(line.flatMap((event) => ('ship' in event && event.ship !== but ? [event.ship] : [])));
  return [...ships].flatMap((ship) => {
    const harm = harmTo(ship, line);
    return harm ? `${name(ship)} ${harm}` : [];
  });
}

function attackInWords(line: XWingEvent[], attack: Attack, name: Name): Words {
  const { attacker, target, targetArea } = attack;
  const range = `${attack.range}${isObstructed(attack) ? ', obstructed' : ''}`;
  const resolved = ofType(line, 'attackResolved').at(-1);
  const told = (verb: string) => `${name(attacker)} ${verb} ${name(target)}`;
  if (!resolved) return { headline: told('attacks'), detail: `Range ${range}` };
  if (target === PORT) return { headline: told('fired at'), detail: asHeadline(resolved) };

  const isKill = ofType(about(line, target), 'destroyed', 'doomed').length > 0;
  const through = uncancelledInWords(resolved.attack);
  const detail =
    harms(line, name, isKill ? target : undefined).join('. ') ||
    (through ? `${through} got through at range ${range}` : `Nothing got through at range ${range}`);
  if (isKill) return { headline: told('destroyed'), detail };
  if (!resolved.attack.outcome?.landed) return { headline: told('missed'), detail };
  return { headline: `${told('hit')}${targetArea === 'trench' ? ' in the trench' : ''}`, detail };
}

function maneuverInWords(event: XWingEvent, name: Name): string {
  if (event.type === 'crashed') return `${name(event.ship)} crashed into ${name(event.target)}`;
  if (event.type === 'enteredTrench') return `${name(event.ship)} dived into the trench`;
  if (event.type === 'leftTrench') return `${name(event.ship)} pulled out of the trench`;
  if (event.type === 'advanced') return `${name(event.ship)} flew on to zone ${event.slot.zone}`;
  if (event.type !== 'moved') return asHeadline(event);
  if (event.bumped) return `${name(event.ship)} bumped into ${listed(event.touching.map(name))}`;
  if (event.cause === 'stress') return `${name(event.ship)} was too stressed to turn`;
  if (event.cause === 'missedTrench') return `${name(event.ship)} missed the trench`;
  return asHeadline(event);
}

const TOKENS_GAINED = { focus: 'focused', evade: 'took an evade', stress: 'took stress', ion: undefined };

/** What a ship did after its manoeuvre. */
function deedInWords(event: XWingEvent, name: Name): string | undefined {
  if (event.type === 'locked') return `locked ${name(event.target)}`;
  if (event.type === 'barrelRolled') return `barrel rolled ${event.toward}`;
  if (event.type === 'bombDropped') return 'dropped a bomb';
  if (event.type === 'moved' && event.cause === 'boost') return 'boosted';
  if (event.type !== 'tokensChanged') return undefined;
  if (event.change < 0) return event.token === 'stress' ? 'shed stress' : undefined;
  return event.token === 'stayOnTarget'
    ? `stayed on target (${count(event.total, 'token')})`
    : TOKENS_GAINED[event.token];
}

function moveInWords(line: XWingEvent[], maneuver: XWingEvent, name: Name): Words {
  const own = 'ship' in maneuver ? about(line, maneuver.ship) : [];
  const deeds = listed([...new Set(phrases(own.map((event) => deedInWords(event, name))))]);
  const [[escape], [strike]] = [ofType(own, 'escaped'), ofType(own, 'struckAsteroids')];
  if (escape) return { headline: `${name(escape.ship)} got away`, detail: `By the ${escape.edge} edge` };
  if (strike) {
    const isRolled = ofType(own, 'asteroidRolled').length === strike.asteroids.length;
    return {
      headline: `${name(strike.ship)} struck ${asteroidsInWords(strike.asteroids)}`,
      detail: harms(line, name).join('. ') || (isRolled ? 'No damage' : undefined),
    };
  }
  return { headline: maneuverInWords(maneuver, name), detail: harms(line, name).join('. ') || capitalised(deeds) };
}

export function summarise(line: XWingEvent[], view: View): Summary | null {
  const names = new Map([...view.ships, ...view.turrets].map(({ id, name }) => [id, name]));
  const name: Name = (ship) => (ship === PORT ? PORT_NAME : (names.get(ship) ?? ship));

  const [round] = ofType(line, 'roundBegan');
  if (round) return { headline: `Round ${round.round}`, isHeading: true };
  const [ended] = ofType(line, 'roundEnded');
  if (ended) return { headline: `End of round ${ended.round}`, isHeading: true };

  const [shot] = ofType(line, 'attackDeclared', 'diceRolled', 'attackResolved');
  if (shot) {
    const { side } = about(line, shot.attack.attacker)[0] ?? {};
    return { ...attackInWords(line, shot.attack, name), side };
  }
  const maneuver = line.findLast(isManeuver);
  if (maneuver) return { ...moveInWords(line, maneuver, name), side: maneuver.side };
  const [bomb] = ofType(line, 'bombExploded');
  if (bomb) {
    // The line is shown before the damage has been dealt.
    const caught = `It caught ${listed(bomb.caught.map(name)) || 'nobody'}`;
    return { headline: 'A bomb went off', detail: harms(line, name).join('. ') || caught };
  }

  const [first, second] = line;
  if (!first || !second) return null;
  if (first.type === 'asteroidPlaced') return { headline: `${count(line.length, 'asteroid')} placed` };
  if (first.type === 'initiativeRolled')
    return { headline: asHeadline(second), detail: asHeadline(first), side: second.side };
  if (first.type === 'dialsCommitted' || first.type === 'dialsReopened') {
    const latest = new Map(ofType(line, 'dialsCommitted', 'dialsReopened').map(({ seat, type }) => [seat, type]));
    const set = [...latest.values()].filter((type) => type === 'dialsCommitted').length;
    if (set === 0) return { headline: 'The dials were picked up again' };
    return { headline: `${count(set, 'squad')} set ${set === 1 ? 'its' : 'their'} dials` };
  }
  const several = (ships: { ship: ShipId }[], verb: string) => ({
    headline: `${count(ships.length, `${first.side ? sideWord(first.side, view.seats) : ''} ship`)} ${verb}`,
    detail: listed(ships.map(({ ship }) => name(ship))),
    side: first.side,
  });
  const arrived = ofType(line, 'deployed');
  if (arrived.length > 0) return several(arrived, 'joined the battle');
  return first.type === 'heldFire' ? several(ofType(line, 'heldFire'), 'held fire') : null;
}
