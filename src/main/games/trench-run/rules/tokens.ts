import { isDueForRemoval } from './damage/removal';
import { triggers, type FrameOf } from './frames';
import { isInPlay, piece } from './pieces';
import { announce, interrupt, type Play } from './state';

export function changeTokens(play: Play, { ship: id, token, change }: Omit<FrameOf<'changeTokens'>, 'type'>): void {
  const ship = piece(play.table, id);
  const before = ship.tokens[token];
  const total = Math.max(0, before + change);
  if (total === before || !isInPlay(ship)) return;
  ship.tokens[token] = total;
  announce(play, { type: 'tokensChanged', ship: id, token, change: total - before, total });
  if (token === 'stress' && change > 0) interrupt(play, triggers({ name: 'stressGained', ship: id }));
}

export function spendFocus(play: Play, { ship }: FrameOf<'spendFocus'>): void {
  changeTokens(play, { ship, token: 'focus', change: -1 });
  interrupt(play, triggers({ name: 'focusSpent', ship }));
}

/** TR-51 and RU-28: this follows any ejection, so a ship still in the trench takes stress instead. */
export function gainIon(play: Play, { ship }: FrameOf<'gainIon'>): void {
  if (isDueForRemoval(play.table, piece(play.table, ship))) return;
  changeTokens(play, { ship, token: piece(play.table, ship).area === 'trench' ? 'stress' : 'ion', change: 1 });
}
