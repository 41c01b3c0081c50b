// The exhaust port, and the torpedoes that could reach it.
import type { Part } from '@shared/parts';
import type { Reason } from '@shared/play';
import { torpedoesLeft } from '@shared/x-wing/condition';
import { isRunAtPort } from '@shared/x-wing/mission';
import { PORT, PRIMARY, type Pool, type Ship, type Shot, type Table } from '@shared/x-wing/table';
import { card } from '../../cards/registry';
import type { ScenarioHooks } from '../../rules/hooks';
import { isAtPort } from './zones';

/** The torpedoes that could win the game. An Imperial's cannot (TR-41), so they count as none. */
export const torpedoesOn = (ship: Ship): number =>
  ship.side === 'imperials' ? 0 : ship.upgrades.filter((id) => card(id).weapon?.attacksPort).length;

/** Whether it has a torpedo, in a game that one can win. */
export const isRunner = (table: Table, ship: Ship): boolean => isRunAtPort(table) && torpedoesOn(ship) > 0;

/** Whether it could still win the game, on the table or yet to arrive. */
const canStillWin = (ship: Ship): boolean =>
  torpedoesLeft({ area: ship.area, torpedoes: torpedoesOn(ship) }) > 0;

/** TR-38, TR-39, RU-37 and RU-38: no card changes the number of dice at the port. */
function portDice(extraDice: number): Record<Pool, Part[]> {
  const tokens = extraDice > 0 ? [{ label: 'Stay on Target', amount: extraDice }] : [];
  return { red: [{ label: 'the shot', amount: 1 }, ...tokens], green: [{ label: 'the port', amount: 3 }] };
}

function lastTorpedoWarning(table: Table, ship: Ship, shot: Shot): Reason | undefined {
  const isTorpedo = shot.weapon !== PRIMARY && card(shot.weapon).weapon?.attacksPort;
  if (!isRunAtPort(table) || shot.target === PORT || !isTorpedo || torpedoesOn(ship) !== 1) return undefined;
  const othersHaveOne = table.ships.some((other) => other.id !== ship.id && canStillWin(other));
  return othersHaveOne
    ? { reason: `This is ${ship.name}'s last torpedo, so it could never fire at the port.`, rule: 'RU-10' }
    : { reason: 'This is the last Rebel torpedo. Spending it here loses the game.', rule: 'RU-10' };
}

export const portHooks: ScenarioHooks = {
  sites: (table, ship) => (isAtPort(table, ship) ? [PORT] : []),
  dice: ({ target }, extraDice) => (target === PORT ? portDice(extraDice) : undefined),
  // TR-39: at the port, every Stay on Target token is spent or none is.
  shotOffers(table, ship, shot, offerWith) {
    const tokens = shot.target === PORT ? ship.tokens.stayOnTarget : 0;
    const offer = { ...offerWith(tokens), warning: lastTorpedoWarning(table, ship, shot) };
    if (tokens === 0) return [offer];
    const warning = { reason: 'The tokens are lost anyway when the ship exits next round.', rule: 'RU-20' };
    return [
      offer,
      { ...offerWith(0), id: `${offer.id}:keep-tokens`, label: 'The exhaust port, keeping the tokens', warning },
    ];
  },
  // TR-40.
  siteStruck: (ship, { crits }) => (crits > 0 ? [{ type: 'hitPort', ship }] : []),
  // TR-3 and RU-10.
  standing: ({ ships }) => (ships.some(canStillWin) ? 'open' : 'failed'),
  endings: {
    failed: ['torpedoesLost', 'No Rebel ship has a proton torpedo left.'],
    defender: 'The Death Star',
    heldRule: 'TR-2',
  },
};
