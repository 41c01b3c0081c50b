/** What the coach is saying. */
export interface LessonPage {
  title: string;
  text: string;
}
