// BR-97: leaving the game at any decision, whatever is under way.
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Account, Battle } from '@shared/battle-monopoly/table';
import { GUARD } from '../abilities/blockade';
import { endBattle } from '../battle/battle';
import type { Frame, FrameOf } from '../frames';
import { liquidate } from '../money/bankruptcy';
import { carryOn, withoutBidders } from '../property/auctions';
import type { Play } from '../state';
import { askNext } from './round-limit';
import { finish, survivorsResult } from './victory';

/** Who gets what `id` has, if he concedes now as one of `leavers`. */
export function heirOf({ stack }: Play, id: CharacterId, leavers: readonly Account[]): Account {
  const debt = stack.find((frame) => frame.type === 'debt' && frame.player === id);
  return debt?.type === 'debt' && !leavers.includes(debt.to) ? debt.to : 'bank';
}

/** What a waiting frame becomes once these players have left. */
function afterLeaving(frame: Frame, leavers: readonly Account[], battle: Battle | null): Frame[] {
  const leaves = (account: Account) => leavers.includes(account);
  const unless = (lapses: boolean | undefined) => (lapses ? [] : [frame]);
  if (frame.type === 'answerLimit') {
    const voters = [frame.player, ...frame.others].filter((id) => !leaves(id));
    return leaves(frame.from) ? [] : [askNext(frame.from, frame.rounds, voters)];
  }
  if (frame.type === 'bid') return [carryOn(withoutBidders(frame.auction, leaves))];
  if ('player' in frame && leaves(frame.player)) {
    return frame.type === 'pickCard' ? frame.cards.map((card) => ({ type: 'putAway', card })) : [];
  }
  switch (frame.type) {
    case 'debt': {
      if (!leaves(frame.to)) return [frame];
      const then = frame.then?.flatMap((later) => afterLeaving(later, leavers, battle));
      return [{ ...frame, to: 'bank', ...(then && { then }) }];
    }
    case 'blockade':
      return [leaves(GUARD) ? { ...frame, type: 'advance' } : frame];
    case 'answerTrade':
      return unless(leaves(frame.trade.from));
    case 'defence':
      return unless(leaves(frame.target));
    case 'penalty':
    case 'dogfightPenalty':
      return unless(leaves(frame.loser));
    case 'breakOut':
      return unless(leaves('artoo'));
    case 'support':
    case 'pressOn':
      return unless(battle?.isOver);
    default:
      return [frame];
  }
}

export function concede(play: Play, { players }: FrameOf<'concede'>): void {
  const { table } = play;
  const { battle } = table;
  const estates = players.map((id) => ({ id, heir: heirOf(play, id, players) }));
  if (battle && (players.includes(battle.attacker) || players.includes(battle.defender))) battle.isOver = true;
  play.stack = play.stack.flatMap((frame) => afterLeaving(frame, players, battle));
  for (const { id, heir } of estates) liquidate(play, id, heir, 'concession');

  const result = survivorsResult(table, 'concession');
  if (!result) return;
  // The chart stops here, so it will not reach the end of the battle.
  if (battle) endBattle(play);
  finish(play, result);
}
