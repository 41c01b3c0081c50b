import type { RuleId } from '@shared/play';
import { cardRule } from '@shared/x-wing/phrases';
import { hooksFor } from '../scenarios/hooks';
import { OTHER_RULES } from '../scenarios/terms';
import { isDueForRemoval } from './damage/removal';
import { triggers, type FrameOf } from './frames';
import { isInPlay, piece } from './pieces';
import { announce, interrupt, type Play } from './state';

/** The rules of tokens, and of the actions and changes to dice that no card gives. */
const BASIC_RULES: Record<string, RuleId> = {
  focus: 'XW-22',
  evade: 'XW-22',
  stress: 'XW-10',
  ion: 'XW-31',
  lock: 'XW-23',
  'barrel-roll': 'XW-24',
  boost: 'XW-25',
  ...OTHER_RULES.sources,
};

/** The rule behind a token, an action or a change to the dice. Whatever is not a basic one has a card's id. */
export const ruleOf = (source: string): RuleId => BASIC_RULES[source] ?? cardRule(source);

type TokenChange = Omit<FrameOf<'changeTokens'>, 'type'>;

export function changeTokens(play: Play, { ship: id, token, change }: TokenChange, rule = ruleOf(token)): void {
  const ship = piece(play.table, id);
  const before = ship.tokens[token];
  const total = Math.max(0, before + change);
  if (total === before || !isInPlay(ship)) return;
  ship.tokens = { ...ship.tokens };
  ship.tokens[token] = total;
  announce(play, { type: 'tokensChanged', ship: id, token, change: total - before, total, rule });
  if (token === 'stress' && change > 0) interrupt(play, triggers({ name: 'stressGained', ship: id }));
}

export function spendFocus(play: Play, { ship }: FrameOf<'spendFocus'>): void {
  changeTokens(play, { ship, token: 'focus', change: -1 });
  interrupt(play, triggers({ name: 'focusSpent', ship }));
}

/** This follows the aftermath of the damage, so it is where the ship then is that counts. */
export function gainIon(play: Play, { ship }: FrameOf<'gainIon'>): void {
  const { table } = play;
  if (isDueForRemoval(table, piece(table, ship))) return;
  const { token = 'ion', rule } = hooksFor(table).inPlaceOfIon?.(piece(table, ship)) ?? {};
  changeTokens(play, { ship, token, change: 1 }, rule);
}
