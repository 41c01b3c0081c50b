// Tokens on the board, and what they pass on the way (BM-9, BR-15).
import { AT, ahead, spaceAt, stepsBetween } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { destinationName, reworded, spaceName } from '@shared/battle-monopoly/edition';
import type { MoveCause } from '@shared/battle-monopoly/events';
import { playerIn, type Arrival, type Player } from '@shared/battle-monopoly/table';
import type { RuleId } from '@shared/play';
import { count } from '@shared/words';
import { thawIfReached } from '../abilities/traps';
import type { FrameOf } from '../frames';
import { levy, taxPercent, transfer } from '../money/cash';
import { currentMove, currentTurn } from '../players';
import { binds } from '../spans';
import { announce, interrupt, note, type Play } from '../state';

export const PLAIN_ARRIVAL: Arrival = { roll: null, cardRent: null };

/** A move's words, which complete "Luke … Go", and its rule. The log has another line for a token that is sent. */
export function describeMove(cause: MoveCause, steps: number): [went: string, rule: RuleId] {
  if (steps < 0) return [`was pulled back ${count(-steps, 'space')} to`, 'IC-9'];
  const moves: Record<MoveCause, [string, RuleId]> = {
    dice: [`moved ${steps} to`, 'MB-2'],
    step: ['moved one space to', 'BR-81'],
    card: steps === 0 ? ['moved directly to', 'BR-15'] : ['advanced to', 'BR-12'],
    landspeeder: ['took the Landspeeder to', 'BR-19'],
    shuttle: ['took the Shuttle to', 'BR-19'],
    hyperspace: ['jumped through hyperspace to', 'BM-13'],
    sent: ['', 'MB-13'],
  };
  return moves[cause];
}

/** Puts the token down, passing nothing. */
export function place(play: Play, player: Player, to: number, cause: MoveCause, steps = 0): void {
  const { id, space: from } = player;
  player.space = to;
  if (spaceAt(to).region !== 'deathStar') player.isBoggedDown = false;
  const [went, usualRule] = describeMove(cause, steps);
  // Outside a Crack Down, only Vader bogged down on the Death Star moves by single steps.
  const rule = cause === 'step' && !player.isCrackedDown ? 'BR-18' : usualRule;
  const text = went && `${nameOf(id)} ${reworded(play.table, went)} ${destinationName(play.table, to)}.`;
  announce(play, { type: 'moved', player: id, from, to, steps, cause, rule, text });
}

export function collectGo(play: Play, player: Player, amount: number, why: string): void {
  const { id } = player;
  transfer(play, 'bank', id, amount, 'BM-9', why);
  if (binds(play.table.goTax, id)) levy(play, id, taxPercent(play.table, 'goTax'), amount, 'Go money');
  if (player.isHunted) note(play, id, 'BR-50', `${nameOf(id)} is no longer Wanted.`);
  player.isHunted = false;
}

/** A jump passes no space, so only a blockade on its destination stops it (BR-57). */
export function jumpTo(play: Play, player: Player, to: number, cause: MoveCause, steps = 0): void {
  const { blockade } = play.table;
  place(play, player, to, cause, steps);
  if (blockade?.space === to && binds(blockade, player.id)) stopAtBlockade(play, { player: player.id });
  else currentMove(play.table).arrival = PLAIN_ARRIVAL;
}

/** BM-101: stopping at a blockade is a landing that cancels a doubles roll. The rest of the move is lost. */
export function stopAtBlockade(play: Play, { player: id }: { player: CharacterId }, arrival = PLAIN_ARRIVAL): void {
  const turn = currentTurn(play.table);
  const doubles = turn.rollsAgain ? ', and loses the extra roll for doubles' : '';
  note(play, id, 'BR-57', `${nameOf(id)} is held at the blockade${doubles}.`);
  turn.rollsAgain = false;
  currentMove(play.table).arrival = arrival;
}

/** Goes forward space by space, as far as a blockade allows (BR-57). */
export function advance(play: Play, frame: FrameOf<'advance'>): void {
  const { blockade } = play.table;
  const player = playerIn(play.table, frame.player);
  const from = player.space;
  const toBlockade = blockade && binds(blockade, player.id) ? stepsBetween(from, blockade.space) : 0;
  const meetsBlockade = toBlockade > 0 && toBlockade <= frame.steps;
  const steps = meetsBlockade ? toBlockade : frame.steps;
  const passes = (space: number) => stepsBetween(from, space) > 0 && stepsBetween(from, space) < steps;

  place(play, player, ahead(from, steps), frame.cause, steps);
  if (passes(AT.go)) collectGo(play, player, play.table.settings.salary, 'for passing Go');
  if (passes(AT.jabbasPalace) || player.space === AT.jabbasPalace) thawIfReached(play, player);

  if (!meetsBlockade) currentMove(play.table).arrival = frame.arrival;
  else if (steps === frame.steps) stopAtBlockade(play, frame, frame.arrival);
  else interrupt(play, { ...frame, type: 'blockade', steps: frame.steps - steps });
}

/** BR-93: a card that names the space he is on leaves him there, with no second landing. */
const stay = (play: Play, { id, space }: Player) =>
  note(play, id, 'BR-93', `${nameOf(id)} is already on ${spaceName(play.table, space)}.`);

export function advanceTo(play: Play, { player, to, cardRent = null }: FrameOf<'advanceTo'>): void {
  const steps = stepsBetween(playerIn(play.table, player).space, to);
  if (steps === 0) return stay(play, playerIn(play.table, player));
  interrupt(play, { type: 'advance', player, steps, cause: 'card', arrival: { roll: null, cardRent } });
}

export function moveDirectly(play: Play, { player: id, to }: FrameOf<'moveDirectly'>): void {
  const player = playerIn(play.table, id);
  if (player.space === to) stay(play, player);
  else jumpTo(play, player, to, 'card');
}

export function pullBack(play: Play, { player: id, steps }: FrameOf<'pullBack'>): void {
  const player = playerIn(play.table, id);
  jumpTo(play, player, ahead(player.space, -steps), 'card', -steps);
}
