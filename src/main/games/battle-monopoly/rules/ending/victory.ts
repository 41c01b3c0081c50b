// Who wins, and when (BR-85 to BR-87).
import { CHARACTERS, sideOf } from '@shared/battle-monopoly/characters';
import type { Ending, MonopolyResult } from '@shared/battle-monopoly/events';
import { byStanding } from '@shared/battle-monopoly/outcomes';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Player, Table } from '@shared/battle-monopoly/table';
import { otherSide, type Side } from '@shared/play';
import { capitalised, listed } from '@shared/words';
import { discard } from '../drawing/decks';
import { playersLeft, seatsLeft } from '../players';
import { announce, type Play } from '../state';
import { lastRound } from './finishing-time';
import { netWorth, worthPerHead } from './net-worth';

/** The two ways to leave a game. */
export type Departure = Exclude<Ending, 'roundLimit'>;
export const FATES: Record<Departure, string> = { bankruptcy: 'is bankrupt', concession: 'conceded' };

const members = (table: Table, side: Side) => table.players.map(({ id }) => id).filter((id) => sideOf(id) === side);

export function finish(play: Play, result: MonopolyResult): void {
  for (const card of play.table.drawn) discard(play, { card });
  play.stack = [];
  play.intent = null;
  play.result = result;
  const rule = play.table.settings.sideVictory ? 'BR-87' : result.ending === 'roundLimit' ? 'BR-86' : 'BR-85';
  announce(play, { type: 'gameEnded', result, rule, text: result.reason });
}

/** The result, if those still in have won. `ending` is how the last loser left. */
export function survivorsResult(table: Table, ending: Departure): MonopolyResult | null {
  const [first, ...others] = playersLeft(table);
  if (!first) throw new Error('Nobody is left in the game.');
  const winner = sideOf(first.id);
  if (table.settings.sideVictory && others.every(({ id }) => sideOf(id) === winner)) {
    return {
      winner,
      seats: members(table, winner),
      ending,
      reason: `The last of the ${capitalised(otherSide(winner))} ${FATES[ending]}.`,
    };
  }
  if (others.length > 0) return null;
  return { winner, seats: [first.id], ending, reason: `${CHARACTERS[first.id].name} is the last player left.` };
}

function richestSide(table: Table): MonopolyResult {
  const perHead = (side: Side) => worthPerHead(table, side);
  const lead = perHead('rebels') - perHead('imperials');
  const each = (side: Side) => dollars(Math.floor(perHead(side)));
  if (lead === 0) {
    return {
      winner: 'draw',
      seats: table.players.map(({ id }) => id),
      ending: 'roundLimit',
      reason: `After round ${table.round} both sides are worth ${each('rebels')} a player.`,
    };
  }
  const winner = lead > 0 ? 'rebels' : 'imperials';
  const reason = `After round ${table.round} the ${capitalised(winner)} are worth ${each(winner)} a player, against ${each(otherSide(winner))}.`;
  return { winner, seats: members(table, winner), ending: 'roundLimit', reason };
}

function richestPlayers(table: Table): MonopolyResult {
  const worthOf = ({ id }: Player) => netWorth(table, id);
  const [players, compare] = [seatsLeft(table), byStanding(worthOf)];
  const seats = players.filter((one) => players.every((other) => compare(one, other) <= 0)).map(({ id }) => id);
  const top = Math.max(...players.map(worthOf));
  const worthiest = players.filter((player) => worthOf(player) === top);
  const [side, ...otherSides] = new Set(seats.map(sideOf));
  const names = listed(seats.map((id) => CHARACTERS[id].name));
  const tieBreak = worthiest.length > seats.length ? ', and the most cash of those tied' : '';
  return {
    winner: side && otherSides.length === 0 ? side : 'draw',
    seats,
    ending: 'roundLimit',
    reason: `After round ${table.round} ${names} ${seats.length > 1 ? 'share' : 'has'} the highest net worth, ${dollars(top)}${tieBreak}.`,
  };
}

export function checkRoundLimit(play: Play): void {
  const { table } = play;
  if (table.round >= lastRound(table))
    finish(play, table.settings.sideVictory ? richestSide(table) : richestPlayers(table));
}
