import type { Aids, Answers, Question } from './aids';
import type { XWingDecision } from './decision';
import type { XWingEvent } from './events';
import type { OrdersReport } from './orders';
import type { View } from './view';

/** The Trench Run's `GameTypes`. */
export interface XWingTypes {
  id: 'trench-run';
  view: View;
  aids: Aids;
  decision: XWingDecision;
  event: XWingEvent;
  question: Question;
  answers: Answers;
  orders: OrdersReport;
}
