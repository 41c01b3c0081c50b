import type { Lesson } from '@engine/lesson';
import { Refusal } from '@engine/refusal';
import { monopolyLesson } from './battle-monopoly/lesson';
import { trenchLesson } from './trench-run/lesson';

const LESSONS: Lesson[] = [trenchLesson, monopolyLesson];

export function lessonFor(game: string): Lesson {
  const lesson = LESSONS.find((candidate) => candidate.game.id === game);
  if (!lesson) throw new Refusal(`There is no lesson for "${game}".`);
  return lesson;
}
