// Lost turns, training, experience and lessons: how a character changes.
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { reworded } from '@shared/battle-monopoly/edition';
import { EXPERIENCE_PER_GAIN } from '@shared/battle-monopoly/figures';
import { playerIn, type Gain, type Player, type Table } from '@shared/battle-monopoly/table';
import type { RuleId } from '@shared/play';
import { count, listed } from '@shared/words';
import type { CauseOf, Frame, FrameOf } from '../frames';
import { ownTurn } from '../players';
import type { Entry } from '../prompt';
import { note, type Play } from '../state';

export const TRAINING_GAIN: Gain = { attack: 1, defense: 2 };

export const gainInWords = ({ attack, defense }: Gain): string =>
  listed([...(attack ? [`ATT +${attack}`] : []), ...(defense ? [`DEF +${defense}`] : [])]);

export const gainId = ({ attack }: Gain): string => (attack > 0 ? 'attack' : 'defense');

const GAINS: Record<CauseOf<'gain'>, [source: string, rule: RuleId]> = {
  alien: ['the Alien', 'BR-79'],
  experience: ['experience', 'BM-79'],
  training: ['Jedi training', 'BR-55'],
  lesson: ['lesson', 'BR-79'],
};

export function gain(play: Play, { player: id, gain: gained, cause, lesson }: Omit<FrameOf<'gain'>, 'type'>): void {
  const [source, rule] = GAINS[cause];
  const player = playerIn(play.table, id);
  player.attackGain += gained.attack;
  player.defenseGain += gained.defense;
  if (cause === 'experience') player.experience -= EXPERIENCE_PER_GAIN;
  if (lesson) player.lessons.push(lesson);
  const from = lesson ? `the ${lesson}'s ${source}` : source;
  note(play, id, rule, `${nameOf(id)} gained ${gainInWords(gained)} from ${from}.`);
}

const LOST_TURNS: Record<CauseOf<'loseTurns'>, [why: string, rule: RuleId]> = {
  defeat: ['for the defeat', 'BR-7'],
  aggressiveDefence: ['to the aggressive defence', 'BM-27'],
  conscription: ['to the Imperial Conscription', 'BM-67'],
  unrest: ['to the Rebel Unrest', 'BM-67'],
  training: ['to train as a Jedi', 'BR-55'],
};

/** BR-7: a turn lost during the player's own turn also cancels a roll for doubles. */
export function loseTurns(play: Play, { player, turns, cause }: Omit<FrameOf<'loseTurns'>, 'type'>): void {
  const [why, rule] = LOST_TURNS[cause];
  playerIn(play.table, player).lostTurns += turns;
  const turn = ownTurn(play.table, player);
  const doubles = turn?.rollsAgain ? ', and the extra roll for doubles' : '';
  if (turn) turn.rollsAgain = false;
  const lost = turns === 1 ? 'a turn' : count(turns, 'turn');
  note(play, player, rule, `${nameOf(player)} loses ${lost} ${reworded(play.table, why)}${doubles}.`);
}

export function train(play: Play, { player }: FrameOf<'train'>): void {
  playerIn(play.table, player).training++;
  loseTurns(play, { player, turns: 1, cause: 'training' });
}

export const trainingEntry = (table: Table, player: CharacterId, before: Frame[] = []): Entry => ({
  id: 'train',
  verb: 'train',
  label: 'Train as a Jedi',
  detail: `Lose a turn${ownTurn(table, player)?.rollsAgain ? ' and your roll for doubles' : ''}, then gain ${gainInWords(TRAINING_GAIN)} for good.`,
  gain: TRAINING_GAIN,
  effects: [...before, { type: 'train', player }],
});

/** BR-55. */
export function finishTraining(play: Play, player: Player): void {
  for (; player.lostTurns === 0 && player.training > 0; player.training--) {
    gain(play, { player: player.id, gain: TRAINING_GAIN, cause: 'training' });
  }
}

/** BM-79. */
export function experienceEntries({ id, experience }: Player): Entry[] {
  if (experience < EXPERIENCE_PER_GAIN) return [];
  return [
    { attack: 1, defense: 0 },
    { attack: 0, defense: 1 },
  ].map((gained) => ({
    id: `experience:${gainId(gained)}`,
    verb: 'spendExperience',
    label: `Gain ${gainInWords(gained)}`,
    detail: `Spend ${EXPERIENCE_PER_GAIN} of your ${experience} experience.`,
    gain: gained,
    effects: [{ type: 'gain', player: id, gain: gained, cause: 'experience' }],
  }));
}
