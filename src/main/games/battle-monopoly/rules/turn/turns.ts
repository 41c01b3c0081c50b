// The roll for order that starts a round (BM-10, BR-9), and the start and the end of a turn (BR-7, BR-10).
import { gather } from '@engine/memory';
import { sum } from '@engine/statistics';
import { isWatched } from '@engine/watching';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { playerIn } from '@shared/battle-monopoly/table';
import { thawIfAlone } from '../abilities/traps';
import { rollDice } from '../dice';
import { finishTraining } from '../fights/growth';
import type { FrameOf } from '../frames';
import { endJailTurn } from '../movement/jail';
import { activePlayer, seatsLeft } from '../players';
import { countTurn } from '../spans';
import { announce, note, type Play } from '../state';

export function beginRound(play: Play): void {
  const round = ++play.table.round;
  announce(play, { type: 'roundBegan', round, rule: 'BM-10', text: `Round ${round} began.` });
}

export function rollForOrder(play: Play): void {
  const { table } = play;
  const rolls: Partial<Record<CharacterId, number[][]>> = {};
  const ranked = (ids: CharacterId[]): CharacterId[] => {
    if (ids.length < 2) return ids;
    const totals = ids.map((id) => {
      const dice = rollDice(play, 2, 'order');
      (rolls[id] ??= []).push(dice);
      return sum(dice);
    });
    const places = [...new Set(totals)].sort((one, other) => other - one);
    return gather(places, (total) => ranked(ids.filter((_, index) => totals[index] === total)));
  };
  const order = ranked(seatsLeft(table).map(({ id }) => id));
  table.order = order;
  table.queue = [...order];
  if (!isWatched(play)) return;
  const entries = order.map((id) => `${nameOf(id)} ${rolls[id]?.map(sum).join(' then ')}`);
  const text = `Order by dice: ${entries.join(', ')}.`;
  announce(play, { type: 'orderRolled', order: [...order], rolls, rule: 'BM-10', text });
}

export function beginTurn(play: Play): void {
  const { table } = play;
  const player = playerIn(table, table.queue.shift() ?? '');
  const { id } = player;
  const isSkipped = player.lostTurns > 0 || player.frozen !== null;
  table.turn = {
    player: id,
    startSpace: player.space,
    isStuckInMuck: player.isStuckInMuck && !isSkipped,
    move: null,
    doubles: 0,
    rollsAgain: false,
    owesJabbaRoll: false,
    returnsToJabba: 0,
    isCutShort: isSkipped,
    proposals: {},
    pleas: {},
  };
  if (player.lostTurns > 0) {
    player.lostTurns--;
    announce(play, { type: 'turnSkipped', player: id, rule: 'BR-7', text: `${nameOf(id)} sat out a lost turn.` });
    finishTraining(play, player);
  } else if (player.frozen) {
    player.frozen.turns++;
    const text = `${nameOf(id)} is frozen in carbonite and missed the turn.`;
    announce(play, { type: 'turnSkipped', player: id, rule: 'BR-53', text });
  } else {
    player.isStuckInMuck = false;
    if (player.jail) player.jail.turns++;
    announce(play, { type: 'turnBegan', player: id, rule: 'BR-10', text: `${nameOf(id)}'s turn.` });
  }
}

export function endTurn(play: Play): void {
  const player = activePlayer(play.table);
  endJailTurn(play, player);
  thawIfAlone(play);
  countTurn(play, player.id);
  play.intent = null;
  play.table.turn = null;
}

/** BR-79. */
export function extraTurn(play: Play, { player }: FrameOf<'extraTurn'>): void {
  play.table.queue.unshift(player);
  note(play, player, 'BR-79', `${nameOf(player)} takes another turn after this one.`);
}
