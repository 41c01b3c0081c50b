import type { Aids, Answers, Question } from './aids';
import type { XWingDecision } from './decision';
import type { XWingEvent } from './events';
import type { XWingGame } from './mission';
import type { OrdersReport } from './orders';
import type { View } from './view';

/** The `GameTypes` of every X-Wing game. */
export interface XWingTypes {
  id: XWingGame;
  view: View;
  aids: Aids;
  decision: XWingDecision;
  event: XWingEvent;
  question: Question;
  answers: Answers;
  orders: OrdersReport;
}
