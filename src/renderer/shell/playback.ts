// Shows each update's events at the chosen pace, then asks the main process to play on. Pacing lives only here.
import type { Pace, Request, Settings, Update } from '@shared/ipc';
import type { Choice, Decision, SeatId } from '@shared/play';
import { uiFor } from '../games/registry';
import { tween } from '../table/tween';
import { request } from './bridge';
import { NO_GAME, showFault, useAnimation, useApp } from './store';

const TIME_FACTOR: Record<Pace, number> = { slow: 1.7, normal: 1, fast: 0.35, instant: 0 };

type Job = () => Promise<Update | undefined>;

/** Changes whenever the table is cleared, which tells work for the previous game to stop. */
let sitting = 0;
let jobs: Job[] = [];

const timeFactor = () => {
  const { skipping, settings } = useApp.getState();
  return skipping ? 0 : TIME_FACTOR[settings.pace];
};

async function show(next: Update, isCurrent: () => boolean): Promise<void> {
  const ui = uiFor(next.game);
  const { update: before, log } = useApp.getState();
  if (!before) return;
  let { view } = before;
  for (const [index, event] of next.events.entries()) {
    const duration = ui.duration(event);
    view = ui.viewDuring(view, event);
    if (duration * timeFactor() > 0) {
      const update = { ...before, view, decisions: [], curtain: null };
      useApp.setState({ update, log: [...log, ...next.events.slice(0, index + 1)] });
      await tween(
        () => (isCurrent() ? duration * timeFactor() : 0),
        (progress) => useAnimation.setState({ event, progress }),
      );
      useAnimation.setState({ event: null, progress: 0 });
      if (!isCurrent()) return;
    }
    view = ui.viewAfter(view, event);
  }
  useApp.setState({ update: next, log: next.events.length > 0 ? [...log, ...next.events] : log });
}

function nextJob(): Job | undefined {
  const { update, paused } = useApp.getState();
  const playOn = update?.automatic && !paused ? () => request('advance', { step: update.step }) : undefined;
  return jobs.shift() ?? playOn;
}

/** One loop does all the asking, so updates are shown in order. */
async function work(): Promise<void> {
  if (useApp.getState().busy) return;
  const mine = sitting;
  const isCurrent = () => sitting === mine;
  useApp.setState({ busy: true });
  try {
    for (let job = nextJob(); job; job = nextJob()) {
      const update = await job();
      if (!isCurrent()) return;
      if (update) await show(update, isCurrent);
      else halt();
      if (!isCurrent()) return;
    }
  } catch (error) {
    showFault(error);
    halt();
  }
  useApp.setState({ busy: false, skipping: false });
}

/** After a failure nothing more is tried until the player says so. */
function halt(): void {
  jobs = [];
  useApp.setState(({ update, paused }) => ({ paused: paused || Boolean(update?.automatic) }));
}

function enqueue(...more: Job[]): void {
  jobs.push(...more);
  void work();
}

/** Asking to advance from a step that has passed changes nothing, and brings the present position. */
const refresh: Job = () => request('advance', { step: useApp.getState().update?.step ?? 0 });

export function clearTable(): void {
  sitting++;
  jobs = [];
  useApp.setState(NO_GAME);
}

export function seatTable(update: Update): void {
  clearTable();
  useApp.setState({ screen: { name: 'table' }, update, log: update.events, notice: null });
  void work();
}

export type Answer = Pick<Choice, 'option' | 'payload'> & { decision: Decision };

/** Sends answers in turn. Ignored while earlier input is still being shown, so a double click counts once. */
export function choose(...answers: Answer[]): void {
  if (useApp.getState().busy) return;
  useApp.setState({ notice: null, paused: false });
  enqueue(
    ...answers.map(({ decision, ...move }): Job => {
      const choice: Request<'choose'> = { seat: decision.seat, decision: decision.id, ...move };
      return () => request('choose', choice);
    }),
  );
}

export const liftCurtain = (): void => enqueue(() => request('liftCurtain', {}));
export const setStandIn = (seat: SeatId, on: boolean): void => enqueue(() => request('standIn', { seat, on }));
export const muteOffers = (seat: SeatId, on: boolean): void => enqueue(() => request('muteOffers', { seat, on }));
export const skip = (): void => {
  useApp.setState({ skipping: true, paused: false });
  void work();
};

export function setPaused(paused: boolean): void {
  useApp.setState({ paused, skipping: false });
  if (!paused) void work();
}

export function retry(): void {
  useApp.setState({ notice: null, paused: false });
  if (useApp.getState().update) enqueue(refresh);
}

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  const settings = { ...useApp.getState().settings, ...change };
  useApp.setState({ settings });
  await request('saveSettings', settings);
  // The open decision may have become routine, or stopped being so.
  if (change.routine && useApp.getState().update) enqueue(refresh);
}
