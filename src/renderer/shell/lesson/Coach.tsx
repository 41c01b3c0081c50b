import { useApp } from '../store';

export function Coach() {
  const lesson = useApp((state) => state.update?.lesson);
  return lesson ? <section aria-label="Lesson">{lesson.text}</section> : null;
}
