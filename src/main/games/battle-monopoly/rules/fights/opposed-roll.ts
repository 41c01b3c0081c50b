// Every fight is one opposed roll (BR-36). A BodyGuard Droid can cancel a lost one.
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { reworded } from '@shared/battle-monopoly/edition';
import type { FightKind, Fighter } from '@shared/battle-monopoly/events';
import { winnerOf } from '@shared/battle-monopoly/outcomes';
import { playerIn } from '@shared/battle-monopoly/table';
import type { RuleId } from '@shared/play';
import { rollStrength } from '../dice';
import { itemOf } from '../drawing/belongings';
import { discard } from '../drawing/decks';
import { abilityUsed, announce, note, type Play } from '../state';
import type { Combatant } from './strength';

export const FIGHT_RULES: Record<FightKind, RuleId> = {
  attack: 'BM-25',
  duel: 'BR-43',
  dogfight: 'BR-42',
  encounter: 'BR-72',
  blockade: 'BR-57',
  jabba: 'BR-54',
};

/** The outcome is the first combatant's, who also rolls first. */
export function fight(play: Play, kind: FightKind, first: Combatant, second: Combatant): 'won' | 'tied' | 'lost' {
  const roll = (combatant: Combatant): Fighter => {
    const { label, player, abilities } = combatant;
    for (const ability of abilities) if (player) announce(play, abilityUsed(player, ability));
    return { label, player, ...rollStrength(play, combatant) };
  };
  const fighters: [Fighter, Fighter] = [roll(first), roll(second)];
  const winner = winnerOf(fighters);
  const scores = fighters.map(({ label, total }) => `${label} ${total}`).join(', ');
  // A tie at a blockade stops the runner.
  const tie = kind === 'blockade' ? 'a tie' : 'a tie, and nothing happens';
  const verdict = winner ? `${winner.label} wins` : tie;
  const about = first.player && { player: first.player };
  announce(play, { type: 'fought', kind, fighters, rule: FIGHT_RULES[kind], text: `${scores}: ${verdict}.`, ...about });
  return !winner ? 'tied' : winner === fighters[0] ? 'won' : 'lost';
}

/** BR-40: if the player has a BodyGuard Droid, it is destroyed and the fight has no other result. */
export function isSavedByBodyGuard(play: Play, id: CharacterId): boolean {
  const card = itemOf(playerIn(play.table, id), 'bodyGuard');
  if (!card) return false;
  discard(play, { card });
  note(play, id, 'BR-40', reworded(play.table, `${nameOf(id)}'s BodyGuard Droid took the blow and was destroyed.`));
  return true;
}
