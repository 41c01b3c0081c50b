// The steps of XW-6, each applied to the active ship.
import { cardRule } from '@shared/x-wing/phrases';
import type { Dial, Maneuver, MoveCause, Ship, Table } from '@shared/x-wing/table';
import { hooksFor } from '../../scenarios/hooks';
import { actionsPerStep } from '../actions/actions';
import { setOffCharges } from '../actions/bombs';
import { afterManeuver, asteroidRolls } from '../asteroids/overlap';
import { takeDial } from '../damage/removal';
import { difficultyOf, mayCountAsGreen } from '../dials';
import { triggers, type FrameOf } from '../frames';
import { STRESS_CHANGE, dialFor, maneuverOf } from '../maneuvers';
import { isInPlay, piece } from '../pieces';
import { announce, interrupt, type Flight, type Play } from '../state';
import { isIonised } from '../stats';
import { changeTokens } from '../tokens';
import { fly } from './surface-moves';

export const ION_DRIFT: Maneuver = { bearing: 'straight', speed: 1 };
const FALLBACK: Maneuver = { bearing: 'straight', speed: 2 };

const whiteFlight = (dial: Dial | null, maneuver: Maneuver | null, cause: MoveCause): Flight => ({
  dial,
  maneuver,
  cause,
  difficulty: 'white',
  bumped: false,
  crashed: false,
  struck: [],
});

function activeFlight({ table, flight }: Play): { ship: Ship; flight: Flight } {
  if (!flight) throw new Error('No ship is moving.');
  return { ship: piece(table, table.active), flight };
}

function flightFor(table: Table, ship: Ship, dial: Dial): Flight {
  const maneuver = maneuverOf(dial);
  if (maneuver) return { ...whiteFlight(dial, maneuver, 'dial'), difficulty: difficultyOf(ship, maneuver) };
  const spoiler = hooksFor(table).spoilsDial?.(table, ship, dial);
  return spoiler ? whiteFlight(dial, FALLBACK, spoiler) : whiteFlight(dial, null, 'dial');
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

/** A dial that is no manoeuvre has nothing to recolour, so it stays white whatever a card says. */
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
  const otherMove = !maneuver && dial && hooksFor(play.table).move?.(ship, dial);
  if (maneuver) Object.assign(flight, fly(play, { ship: ship.id, maneuver, difficulty, cause }));
  else if (otherMove) interrupt(play, otherMove);

  if (cause === 'ion') changeTokens(play, { ship: ship.id, token: 'ion', change: -ship.tokens.ion });
}

/** Steps 3 and 4. The colour applies even after a bump (XW-10). */
export function finishManeuver(play: Play): void {
  const { ship, flight } = activeFlight(play);
  const { difficulty, bumped } = flight;
  interrupt(
    play,
    { type: 'changeTokens', ship: ship.id, token: 'stress', change: STRESS_CHANGE[difficulty] },
    afterManeuver(play.table, ship, { pose: ship.pose, bumped }, difficulty),
  );
}

/** XW-14 and DF-16: a bump or a strike costs the action. */
export function offerAction(play: Play): void {
  const { ship, flight } = activeFlight(play);
  if (!flight.bumped && flight.struck.length === 0)
    interrupt(play, { type: 'pickAction', ship: ship.id, free: false, left: actionsPerStep(ship) });
}

/** DF-16 step 6. */
export function rollForAsteroids(play: Play): void {
  const { ship, flight } = activeFlight(play);
  interrupt(play, ...asteroidRolls(ship, flight.struck));
}

export const hasStruck = ({ flight }: Play): boolean => Boolean(flight?.struck.length);

export function endActivation(play: Play): void {
  interrupt(play, triggers({ name: 'activationEnded' }));
  setOffCharges(play);
}

/** Off the table, or in a crash. */
export const isActivationCutShort = ({ table, flight }: Play): boolean =>
  flight?.crashed === true || !isInPlay(piece(table, table.active));
