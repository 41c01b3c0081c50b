// The steps of XW-6, each applied to the active ship.
import { cardRule } from '@shared/x-wing/phrases';
import type { Dial, Maneuver, MoveCause, Ship, Table } from '@shared/x-wing/table';
import { actionsPerStep } from '../actions/actions';
import { setOffCharges } from '../actions/bombs';
import { takeDial } from '../damage/removal';
import { difficultyOf, mayCountAsGreen } from '../dials';
import { triggers, type FrameOf } from '../frames';
import { STRESS_CHANGE, dialFor, maneuverOf } from '../maneuvers';
import { isInPlay, piece, poseOf } from '../pieces';
import { announce, interrupt, type Flight, type Play } from '../state';
import { isIonised } from '../stats';
import { changeTokens } from '../tokens';
import { isLaneMove, zoneUnder } from '../zones';
import { fly } from './surface-moves';
import { advance, exitTrench } from './trench-moves';

export const ION_DRIFT: Maneuver = { bearing: 'straight', speed: 1 };
const FALLBACK: Maneuver = { bearing: 'straight', speed: 2 };

const whiteFlight = (dial: Dial | null, maneuver: Maneuver | null, cause: MoveCause): Flight => ({
  dial,
  maneuver,
  cause,
  difficulty: 'white',
  bumped: false,
  crashed: false,
});

function activeFlight({ table, flight }: Play): { ship: Ship; flight: Flight } {
  if (!flight) throw new Error('No ship is moving.');
  return { ship: piece(table, table.active), flight };
}

function flightFor(table: Table, ship: Ship, dial: Dial): Flight {
  const maneuver = maneuverOf(dial);
  if (maneuver) return { ...whiteFlight(dial, maneuver, 'dial'), difficulty: difficultyOf(ship, maneuver) };
  // RU-12.
  if (dial === 'enter' && !zoneUnder(table.map, poseOf(ship))) return whiteFlight(dial, FALLBACK, 'missedTrench');
  return whiteFlight(dial, null, 'dial');
}

export function callNextShip(play: Play): void {
  play.table.active = null;
  play.flight = null;
  interrupt(play, { type: 'nextToActivate' });
}

/** XW-31: an ionised ship reveals nothing, so no reveal effect fires. */
export function revealDial(play: Play): void {
  const ship = piece(play.table, play.table.active);
  const dial = takeDial(play, ship);
  ship.activated = true;
  if (isIonised(ship)) {
    play.flight = whiteFlight(null, ION_DRIFT, 'ion');
    return;
  }
  if (!dial) throw new Error(`${ship.name} has no dial to reveal.`);
  play.flight = flightFor(play.table, ship, dial);
  announce(play, { type: 'dialRevealed', ship: ship.id, dial, rule: 'XW-6' });
  interrupt(play, triggers({ name: 'dialRevealed', ship: ship.id, dial }));
}

/** Trench moves have no manoeuvre to recolour, so they stay white whatever a card says (TR-22). */
export function checkColour(play: Play): void {
  const { ship, flight } = activeFlight(play);
  const { maneuver, difficulty } = flight;
  if (maneuver && difficulty !== 'green' && mayCountAsGreen(ship, maneuver)) {
    interrupt(play, triggers({ name: 'colourChecked', ship: ship.id, maneuver, difficulty }));
  }
}

export function recolour(play: Play, { difficulty }: FrameOf<'recolour'>): void {
  activeFlight(play).flight.difficulty = difficulty;
}

export function switchManeuver(play: Play, { maneuver }: FrameOf<'switchManeuver'>): void {
  const { ship } = activeFlight(play);
  const dial = dialFor(maneuver);
  play.flight = flightFor(play.table, ship, dial);
  announce(play, { type: 'dialRevealed', ship: ship.id, dial, rule: cardRule('bobafett') });
}

export function move(play: Play): void {
  const { ship, flight } = activeFlight(play);
  // XW-10.
  if (flight.difficulty === 'red' && ship.tokens.stress > 0)
    Object.assign(flight, whiteFlight(flight.dial, FALLBACK, 'stress'));

  const { dial, maneuver, difficulty, cause } = flight;
  if (maneuver) flight.bumped = fly(play, { ship: ship.id, maneuver, difficulty, cause });
  else if (dial === 'exit') flight.bumped = exitTrench(play, ship);
  else if (isLaneMove(dial)) advance(play, ship, dial);
  else interrupt(play, { type: 'pickSlot', ship: ship.id, zone: zoneUnder(play.table.map, poseOf(ship)) ?? 1 });

  if (cause === 'ion') changeTokens(play, { ship: ship.id, token: 'ion', change: -ship.tokens.ion });
}

/** Steps 3 and 4. The colour applies even after a bump (XW-10). */
export function finishManeuver(play: Play): void {
  const { ship, flight } = activeFlight(play);
  const { difficulty, bumped } = flight;
  interrupt(
    play,
    { type: 'changeTokens', ship: ship.id, token: 'stress', change: STRESS_CHANGE[difficulty] },
    triggers({ name: 'afterManeuver', ship: ship.id, difficulty, bumped }),
  );
}

export function offerAction(play: Play): void {
  const { ship, flight } = activeFlight(play);
  if (!flight.bumped) interrupt(play, { type: 'pickAction', ship: ship.id, free: false, left: actionsPerStep(ship) });
}

export function endActivation(play: Play): void {
  interrupt(play, triggers({ name: 'activationEnded' }));
  setOffCharges(play);
}

/** Destroyed, or thrown out of the trench by a crash (RU-15). */
export const isActivationCutShort = ({ table, flight }: Play): boolean =>
  flight?.crashed === true || !isInPlay(piece(table, table.active));
