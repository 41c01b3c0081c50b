// The options left to a wingman's ship in any decision.
import { DECLINE, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import { PORT, PRIMARY, type Ship } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { piece } from '../../rules/pieces';
import { wouldMissPort } from '../../scenarios/trench-run/moves/lane-prompt';
import { dialsOpenTo } from './dials';
import { cheapest, preferring } from './shortlist';
import { SLACK, taskOf, type Task } from './tasks';
import { trafficOn, viewWith } from './traffic';

const clashesWith = (view: View, ship: Ship, change: Partial<Ship>) => trafficOn(viewWith(view, ship, change)).clashes;

function dials(view: View, ship: Ship, options: XWingOption[]): XWingOption[] {
  if (!options.some(({ dial }) => dial)) return options;
  // A card may change a dial that has just been revealed, and so counts as activated.
  const before = viewWith(view, ship, { activated: false });
  const open = dialsOpenTo(before, piece(before, ship.id));
  return preferring(options, ({ dial }) => !dial || open.some((entry) => entry.dial === dial));
}

function lanes(view: View, ship: Ship, task: Task | null, options: XWingOption[]): XWingOption[] {
  const clear = cheapest(options, ({ slot }) => clashesWith(view, ship, { pose: null, slot }));
  return task?.isRun ? preferring(clear, ({ slot }) => !slot || !wouldMissPort(view, ship, slot)) : clear;
}

/** The port comes before any order. Short of it, a ship need not spend ordnance on its mark. */
function targets({ marks = [] }: Task, options: XWingOption[]): XWingOption[] {
  const at = (ids: string[]) => options.filter(({ target }) => target !== undefined && ids.includes(target));
  const [port, marked] = [at([PORT]), at(marks)];
  if (port.length > 0) return port;
  if (marked.length === 0) return options;
  return marked.some(({ weapon }) => weapon === PRIMARY)
    ? marked
    : options.filter((option) => option.verb === DECLINE || marked.includes(option));
}

function locks(ship: Ship, { marks = [] }: Task, options: XWingOption[]): XWingOption[] {
  const offered = options.flatMap(({ verb, target }) => (verb === 'lock' && target ? target : []));
  if (![...offered, ...ship.locks].some((target) => marks.includes(target))) return options;
  return preferring(options, ({ verb, target = PORT }) => verb !== 'lock' || target === PORT || marks.includes(target));
}

/** Rolls, boosts and the like. */
function shifts(view: View, ship: Ship, task: Task | null, options: XWingOption[]): XWingOption[] {
  const { pose: from, tokens } = ship;
  if (!from || !options.some(({ pose }) => pose)) return options;
  const elsewhere = clashesWith(view, ship, { pose: null });
  const furthest = SLACK + (task?.wayFrom({ pose: from, stress: tokens.stress }) ?? 0);
  return preferring(options, ({ pose, dial }) => {
    if (!pose || dial) return true;
    // A ship that has yet to move must stay where its dial was planned from.
    if (!ship.activated || clashesWith(view, ship, { pose }) > elsewhere) return false;
    return !task || task.wayFrom({ pose, stress: tokens.stress }) <= furthest;
  });
}

function optionsOpenTo(view: View, ship: Ship, { kind, options }: XWingDecision): XWingOption[] {
  if (kind === 'plan') return dials(view, ship, options);
  const task = taskOf(view, ship);
  if (kind === 'slot') return lanes(view, ship, task, options);
  if (kind === 'attack') return task ? targets(task, options) : options;
  const moves = shifts(view, ship, task, dials(view, ship, options));
  return task ? locks(ship, task, moves) : moves;
}

const NARROWED: XWingDecision['kind'][] = ['plan', 'slot', 'attack', 'action', 'ability'];

/** The decision with only the dials, lanes, targets, locks, rolls and boosts that courtesy and the order leave. */
export function narrowed(view: View, decision: XWingDecision): XWingDecision {
  if (!view.wing || !decision.ship || decision.routine || !NARROWED.includes(decision.kind)) return decision;
  if (view.wing.people.includes(decision.seat) || piece(view, decision.ship).side !== view.side) return decision;
  return { ...decision, options: optionsOpenTo(view, piece(view, decision.ship), decision) };
}
