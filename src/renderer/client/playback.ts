// This page as a viewer of the table: it shows each update in turn, says when it has, and sends commands one at a time.
import { isEnding, type Choice, type Decision, type SeatId } from '@shared/play';
import type { Failure, Message, Request } from '@shared/protocol/messages';
import { cursorOf, type CommandName, type Update } from '@shared/protocol/table';
import type { Settings } from '@shared/settings';
import { platform } from '../platform';
import { afterAnswer, answerArrived, expectAnswer } from './answer-first';
import { showClock } from './clock';
import { report, request, tryRequest } from './requests';
import { show, showFinale, withFreshLog, type Animator, type Showing } from './showing';
import { NO_GAME, inform, showFault, useApp, type AppState, type Dialog } from './store';
import { isShared } from './turn';

type Change = CommandName | 'setFriendly' | 'replayTo' | 'replayBy';

interface Outgoing {
  method: Change;
  params: Request<Change>;
  /** Left out, it is that of the latest update when the command is sent. */
  epoch?: number;
  /** For a choice: the update that it answers. */
  shown?: Update;
}

interface Scene {
  play(showing: Showing): Promise<void>;
  isHurried?: boolean;
}

/** All that is under way at one table. It is dropped whole when the table is cleared. */
interface Visit {
  animator: Animator;
  /** The last update to arrive, which may not be on show yet. */
  latest: Update;
  /** In each list, the first is under way. */
  scenes: Scene[];
  commands: Outgoing[];
  /** What a failure left unsent, such as a choice that could not be saved. */
  unsent: Outgoing[];
}

let visit: Visit | null = null;
let openingDialog: Dialog | null = null;

/** Only the host's window can hold the table up. */
const isHeld = ({ paused, dialog, isHostPaused }: AppState) =>
  platform.isHost ? paused || dialog !== null : isHostPaused;
const playsOn = ({ automatic, replay, step, decisions }: Update) =>
  replay ? step < replay.last : automatic !== null && decisions.length === 0;

/** Someone else's move leaves a decision open, to be answered even while that move is being shown. */
const staysOpen = ({ latest }: Visit, { seat, id }: Pick<Decision, 'seat' | 'id'>) =>
  isShared() && latest.decisions.some((open) => open.seat === seat && open.id === id);

function updateBusy(): void {
  if (!visit) return;
  const { latest, scenes, commands } = visit;
  const state = useApp.getState();
  const busy = scenes.length > 0 || commands.length > 0 || (playsOn(latest) && !isHeld(state));
  const paused = state.paused || (!busy && latest.replay !== null && !playsOn(latest));
  const skipping = state.skipping && busy;
  if (busy !== state.busy || paused !== state.paused || skipping !== state.skipping)
    useApp.setState({ busy, paused, skipping });
}

function sayShown(): void {
  const { update } = useApp.getState();
  if (update && visit) void tryRequest('shown', { cursor: cursorOf(update), isHidden: document.hidden });
}

async function addScene(at: Visit, scene: Scene): Promise<void> {
  const isCurrent = () => visit === at;
  if (at.scenes.push(scene) > 1) return;
  updateBusy();
  for (let next = at.scenes[0]; next && isCurrent(); next = at.scenes[0]) {
    const playing = next;
    try {
      const [isHurried, keeps] = [() => playing.isHurried === true, (open: Decision) => staysOpen(at, open)];
      await playing.play({ animator: at.animator, isCurrent, isHurried, keeps });
    } catch (error) {
      showFault(error);
      // Nobody is at the TV to try again, and the table does not wait for a guest to.
      if (platform.isHost) useApp.setState({ paused: true });
      else void request('join', {});
    }
    at.scenes.shift();
  }
  if (!isCurrent()) return;
  // The table makes its next move once it hears this.
  afterAnswer(() => isCurrent() && at.scenes.length === 0 && sayShown());
  updateBusy();
}

function hurry({ scenes }: Visit): void {
  for (const scene of scenes) scene.isHurried = true;
}

function receiveUpdate(at: Visit, update: Update): void {
  // Whatever is still being shown has been taken back.
  if (update.logFrom !== null) hurry(at);
  at.latest = update;
  answerArrived();
  void addScene(at, { play: (showing) => show(update, showing) });
}

/** After a failure the table makes no move until the player says so. Only the latest fault is ever tried again. */
function stop(at: Visit | null, failure: Failure, unsent: Outgoing[] = []): void {
  if (at && at === visit) {
    at.unsent = failure.kind === 'fault' ? unsent : [];
    if (platform.isHost && playsOn(at.latest)) useApp.setState({ paused: true });
    // The table pauses itself when its own move fails, whether or not it still has one to make.
    sendPlayback();
  }
  void report(failure);
}

/** A restart, an undo or another answer came first. That is no mistake, and the screen shows where play stands. */
function isOvertaken(at: Visit, { params }: Outgoing, epoch: number): boolean {
  const isClosed = 'decision' in params && !staysOpen(at, { seat: params.seat, id: params.decision });
  return isShared() && (visit !== at || epoch !== at.latest.epoch || isClosed);
}

const isSamePosition = (one: Update, other: Update) =>
  one.step === other.step && JSON.stringify(one.view) === JSON.stringify(other.view);

/** A choice whose decision is still open was not counted. It goes again if the table stands exactly as it did. */
function mendOvertaken(at: Visit, { params, shown }: Outgoing): void {
  const isLost = !('decision' in params) || staysOpen(at, { seat: params.seat, id: params.decision });
  if (isLost && visit === at && shown && isSamePosition(shown, at.latest)) {
    for (const command of at.commands) command.epoch = at.latest.epoch;
    return;
  }
  at.commands.length = 0;
  if (isLost && visit === at) inform('That did not reach the host in time. Try again.');
}

async function send(...commands: Outgoing[]): Promise<void> {
  const at = visit;
  if (!at) return;
  at.unsent = [];
  if (at.commands.push(...commands) > commands.length) return;
  updateBusy();
  for (let next = at.commands[0]; next && visit === at; next = at.commands[0]) {
    const epoch = next.epoch ?? at.latest.epoch;
    const reply = await tryRequest(next.method, next.params, epoch);
    if (reply.ok) at.commands.shift();
    else if (reply.kind === 'refusal' && isOvertaken(at, next, epoch)) mendOvertaken(at, next);
    else stop(at, reply, at.commands.splice(0));
  }
  updateBusy();
}

export function clearTable(): void {
  visit = null;
  useApp.setState((state) => ({ ...NO_GAME, sitting: state.sitting + 1 }));
}

/** The dialog that the next table to be joined starts with, unless its game is over. */
export const openWith = (dialog: Dialog | null): void => void (openingDialog = dialog);

function sitAt(update: Update, animator: Animator): void {
  clearTable();
  const dialog = update.result ? null : openingDialog;
  useApp.setState({
    ...withFreshLog(update),
    screen: { name: 'table' },
    notice: null,
    dialog,
    paused: update.replay !== null,
  });
  visit = { animator, latest: update, scenes: [], commands: [], unsent: [] };
  sendPlayback();
  sayShown();
  updateBusy();
}

function sendPlayback(): void {
  if (!platform.isHost) return;
  const state = useApp.getState();
  void tryRequest('setPlayback', { isPaused: isHeld(state), isSkipping: state.skipping });
}

/** A guest whose connection was cut keeps what they had picked or typed. */
const isReturn = ({ latest }: Visit, { game, save, replay }: Update) =>
  platform.isGuest && game === latest.game && save?.branch === latest.save?.branch && !replay === !latest.replay;

/** Asks for the table again, from where this page had got to. */
export const rejoin = () => tryRequest('join', visit ? { cursor: cursorOf(visit.latest) } : {});

/** Starts following whichever table the host has open. The host's window sets the pace, and the others take it up. */
export function followTable(animatorFor: (game: string) => Animator): void {
  function receive(message: Message): void {
    // A review that still stands is sent again.
    if (message.type === 'joined') useApp.setState({ review: null });
    if (message.type === 'joined' && visit && isReturn(visit, message.update)) receiveUpdate(visit, message.update);
    else if (message.type === 'joined') sitAt(message.update, animatorFor(message.update.game));
    else if (message.type === 'update' && visit) receiveUpdate(visit, message.update);
    else if (message.type === 'stopped') stop(visit, message.failure);
    else if (message.type === 'review') useApp.setState({ review: message.state });
    else if (message.type === 'hosting') useApp.setState({ hosting: message.hosting });
    else if (message.type === 'closed' && !platform.isHost) clearTable();
    else if (message.type === 'playback') {
      showClock(message.playback.clock);
      if (platform.isHost) return;
      const { pace, motion, isSkipping: skipping, isPaused: isHostPaused } = message.playback;
      const taken = platform.isTv ? { pace, motion } : { pace };
      useApp.setState(({ settings }) => ({ settings: { ...settings, ...taken }, skipping, isHostPaused }));
    }
  }
  platform.onMessage((message) => {
    try {
      receive(message);
    } catch (error) {
      showFault(error);
    }
  });
  document.addEventListener('visibilitychange', () => visit?.scenes.length === 0 && sayShown());
  useApp.subscribe((now, before) => {
    if (!visit || (isHeld(now) === isHeld(before) && now.skipping === before.skipping)) return;
    sendPlayback();
    updateBusy();
  });
}

export type Answer = Pick<Choice, 'option' | 'payload'> & { decision: Decision };

export const choiceOf = ({ decision, option, payload }: Answer): Choice => ({
  seat: decision.seat,
  decision: decision.id,
  option,
  ...(payload !== undefined && { payload }),
});

const mayCutIn = (at: Visit, shown: Update, [first]: Answer[]) =>
  first !== undefined &&
  staysOpen(at, first.decision) &&
  shown.epoch === at.latest.epoch &&
  !at.commands.some(({ method }) => method === 'choose');

/** Sends answers in turn. Ignored while earlier input is still being shown, so a double click counts once. */
export function choose(...answers: Answer[]): void {
  const { busy, update, choicesMade } = useApp.getState();
  if (!update || !visit || (busy && !mayCutIn(visit, update, answers))) return;
  expectAnswer();
  useApp.setState({ notice: null, paused: false, choicesMade: choicesMade + 1 });
  void send(
    ...answers.map((answer): Outgoing => ({
      method: 'choose',
      params: choiceOf(answer),
      epoch: update.epoch,
      shown: update,
    })),
  );
}

/** Any other change to the table. */
export const tell = <M extends Change>(method: M, params: Request<M>): void => void send({ method, params });

/** Cuts short what is being shown, for a command that goes somewhere else in the game. */
export function jump<M extends Change>(method: M, params: Request<M>): void {
  if (!visit) return;
  hurry(visit);
  // Of the places that a dragged slider passes, only the last matters.
  if (method === 'replayTo') visit.commands.splice(1);
  useApp.setState({ notice: null, paused: visit.latest.replay !== null });
  tell(method, params);
}

export const showDialog = (dialog: Dialog | null): void => useApp.setState({ dialog, notice: null });
export const liftCurtain = (): void => tell('liftCurtain', {});
export const setStandIn = (seat: SeatId, on: boolean): void => tell('standIn', { seat, on });
export const muteOffers = (seat: SeatId, on: boolean): void => tell('muteOffers', { seat, on });
export const skip = (): void => useApp.setState({ skipping: true, paused: false });
export const setPaused = (paused: boolean): void => useApp.setState({ paused, skipping: false });

/** For whoever skipped it, played at instant pace or would like it again. */
export function watchFinale(): void {
  const ending = useApp.getState().log.findLast(isEnding);
  if (!visit || !ending) return;
  void addScene(visit, {
    async play(showing) {
      useApp.setState({ isEndingClosed: true });
      await showFinale(ending, showing);
      if (showing.isCurrent()) useApp.setState({ isEndingClosed: false });
    },
  });
}

export function retry(): void {
  useApp.setState({ notice: null, paused: false });
  if (!visit) return;
  if (visit.unsent.length > 0) void send(...visit.unsent.splice(0));
  // An update that could not be shown is asked for afresh.
  else if (visit.scenes.length === 0 && useApp.getState().update !== visit.latest) void request('join', {});
}

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  const settings = { ...useApp.getState().settings, ...change };
  useApp.setState({ settings });
  if (platform.isHost) await request('saveSettings', settings);
  else if (change.routine) await request('setRoutine', { routine: change.routine });
}
