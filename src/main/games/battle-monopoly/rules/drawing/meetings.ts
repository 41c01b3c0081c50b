// Meet cards on the board, and the offers on their tables (BM-71 to BM-73, BR-76, BR-79).
import { nameOf } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { cardRule, deedIn, playerIn, type CardId } from '@shared/battle-monopoly/table';
import { adventureCard } from '../../cards/adventures';
import { cardTitle } from '../../cards/faces';
import { worded } from '../../cards/outcome';
import { rollDice } from '../dice';
import { gainId, gainInWords, trainingEntry } from '../fights/growth';
import type { FrameOf } from '../frames';
import { paying } from '../money/cash';
import { shortOf } from '../players';
import { decline, offerUnless, type Prompt } from '../prompt';
import { changeDeed, logDeeds } from '../property/deeds';
import { announce, cardEvent, interrupt, note, type Play } from '../state';
import { managementSections } from '../turn/management';
import { discard, pickUp } from './decks';

export function placeMeetCard(play: Play, card: CardId, space: number): void {
  const old = deedIn(play.table, space).meet;
  if (old) discard(play, { card: old });
  pickUp(play, card);
  changeDeed(play.table, space, { meet: card });
  const replacing = old ? `, in place of ${cardTitle(play.table, old)}` : '';
  logDeeds(
    play,
    [space],
    null,
    'BM-72',
    `${cardTitle(play.table, card)} stays on ${spaceName(play.table, space)}${replacing}.`,
  );
}

export function meet(play: Play, { player: id, card }: FrameOf<'meet'>): void {
  const { table } = play;
  const met = adventureCard(card);
  const dice = rollDice(play, 1);
  const result = met.type === 'meet' ? met.results[(dice[0] ?? 0) - 1] : undefined;
  if (!result) throw new Error(`${card} has no table.`);
  announce(play, cardEvent('cardPlayed', id, card));
  const text = `${nameOf(id)} rolled ${dice.join()} on ${cardTitle(table, card)}: ${worded(result.text, { table, card })}`;
  announce(play, { type: 'rolled', player: id, dice, rule: cardRule(card), text });
  interrupt(play, ...result.effects({ table, player: playerIn(table, id), card }));
}

export function lessonPrompt({ table }: Play, frame: FrameOf<'lesson'>): Prompt {
  const { player, card, lesson, price, gains } = frame;
  const offers = gains.map((gain) =>
    offerUnless(
      shortOf(playerIn(table, player), price, 'BR-79'),
      {
        id: `learn:${gainId(gain)}`,
        verb: 'learn',
        label: `Pay ${dollars(price)} for ${gainInWords(gain)}`,
        cash: -price,
        gain,
      },
      [paying(player, price, 'BR-79', 'for a lesson'), { type: 'gain', player, gain, lesson, cause: 'lesson' }],
    ),
  );
  return {
    seat: player,
    kind: 'lesson',
    rule: 'BR-79',
    prompt: `The ${lesson} offers a lesson`,
    hint: 'You can take it once in the game. Declining does not use it up.',
    cards: [card],
    entries: [...offers, decline('Decline')],
    sections: managementSections(table, frame),
  };
}

export function trainingPrompt({ table }: Play, { player, card }: FrameOf<'offerTraining'>): Prompt {
  return {
    seat: player,
    kind: 'lesson',
    rule: 'BR-55',
    prompt: 'The Jedi offers to train you',
    cards: [card],
    entries: [trainingEntry(table, player), decline('Decline')],
  };
}

/** BR-50. */
export function becomeWanted(play: Play, { player }: FrameOf<'becomeWanted'>): void {
  playerIn(play.table, player).isHunted = true;
  note(play, player, 'BR-50', `${nameOf(player)} is Wanted until passing or landing on Go.`);
}
