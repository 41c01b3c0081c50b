import type { TableRights } from '@engine/game';
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { CHARACTER_IDS, nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { accountName, winnerAtLimit } from '@shared/battle-monopoly/phrases';
import { setupSchema, type Setup } from '@shared/battle-monopoly/setup';
import { SIDES, otherSide, type Side } from '@shared/play';
import type { Intervention } from '@shared/story';
import { capitalised, listed } from '@shared/words';
import { intervene } from './phases/machine';
import { heirOf } from './rules/ending/conceding';
import { survivorsResult } from './rules/ending/victory';
import type { Frame } from './rules/frames';
import { seatsLeft } from './rules/players';
import type { Play, Types } from './rules/state';

type Right = Intervention & { effect: Frame };

const onSide = (ids: readonly CharacterId[], side: Side) => ids.filter((id) => sideOf(id) === side);

function concession(play: Play, id: string, who: string, players: CharacterId[]): Right {
  const { table } = play;
  const after = table.players.map((player) => (players.includes(player.id) ? { ...player, isBankrupt: true } : player));
  const result = survivorsResult({ ...table, players: after }, 'concession');
  const handovers = players.map(
    (player) =>
      `${nameOf(player)} leaves the game, and everything goes to ${accountName(heirOf(play, player, players))}.`,
  );
  const outcome = result
    ? `That ends the game with a win for ${listed(result.seats.map((seat) => nameOf(seat as CharacterId)))}.`
    : 'The others play on.';
  return {
    id: `concede:${id}`,
    label: `Concede for ${who}`,
    detail: [...handovers, outcome].join(' '),
    seats: players,
    effect: { type: 'concede', players },
  };
}

/** BR-97. */
function rightsIn(play: Play): Right[] {
  if (play.result) return [];
  const { settings, round, isTimeUp } = play.table;
  const left = seatsLeft(play.table).map(({ id }) => id);
  const sides = SIDES.filter((side) => onSide(left, side).length > 1 && onSide(left, otherSide(side)).length > 0);
  const call: Right = {
    id: 'call',
    label: 'Call the game',
    detail: `The game ends after round ${round}, which is this one, and ${winnerAtLimit(settings)} wins.`,
    seats: left,
    isAnyonesRight: true,
    effect: { type: 'callGame' },
  };
  return [
    ...left.map((id) => concession(play, id, nameOf(id), [id])),
    ...sides.map((side) => concession(play, side, `the ${capitalised(side)}`, onSide(left, side))),
    ...(settings.roundLimit === round || isTimeUp ? [] : [call]),
  ];
}

/** The larger side's last seats go to characters of the other side, for as long as it has any to spare. */
function swapSides(characters: CharacterId[]): CharacterId[] {
  const lead = onSide(characters, 'rebels').length - onSide(characters, 'imperials').length;
  const larger = lead > 0 ? 'rebels' : 'imperials';
  const spare = onSide(CHARACTER_IDS, otherSide(larger)).filter((id) => !characters.includes(id));
  const seated = onSide(characters, larger);
  const leaving = seated.slice(seated.length - Math.min(Math.abs(lead), spare.length));
  return characters.map((id) => spare[leaving.indexOf(id)] ?? id);
}

export const rights: TableRights<Types> = {
  list: ({ context }) => rightsIn(context).map(({ effect: _effect, ...intervention }) => intervention),

  apply(state, id) {
    const right = rightsIn(state.context).find((candidate) => candidate.id === id);
    if (!right) throw new Refusal({ reason: `"${id}" cannot be done now.`, rule: 'BR-99' });
    const seats = state.context.table.players.map((player) => player.id);
    return intervene(state, seats, right.effect);
  },

  rematch(input): Setup {
    const { finishAt: _hostKeepsIt, ...setup } = parseOrRefuse(setupSchema, input, 'That set-up');
    return { ...setup, characters: swapSides(setup.characters) };
  },
};
