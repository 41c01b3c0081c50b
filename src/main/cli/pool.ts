// Spreads tasks over worker threads. Threads end with their process, so an interrupt leaves nothing running.
import { Worker, parentPort } from 'node:worker_threads';
import { messageOf } from '@engine/refusal';

export interface Batch<Task, Outcome> {
  count: number;
  taskAt(index: number): Task;
  /** Stands in for the outcome of a task whose worker died. */
  outcomeOfLost(task: Task, cause: string): Outcome;
  /** Called in the order of the tasks, whichever finishes first. */
  onOutcome(outcome: Outcome, task: Task): void;
  /** Called as soon as any task ends. */
  onFinished?(): void;
}

export interface Pool {
  /** A built script that calls `serveTasks`. */
  script: string;
  workers: number;
}

/** The worker's side. Its first message says that it has loaded. */
export function serveTasks<Task>(perform: (task: Task) => unknown): void {
  parentPort?.on('message', (task: Task) => parentPort?.postMessage(perform(task)));
  parentPort?.postMessage('ready');
}

type Reply = { message: unknown } | { death: string };

/** `reply` always settles: with the thread's next message, or with why it died. */
function startThread(script: string) {
  const worker = new Worker(script);
  let death: string | undefined;
  let settle: (reply: Reply) => void = () => undefined;
  const die = (cause: string) => settle({ death: (death ??= cause) });
  worker.on('message', (message: unknown) => settle({ message }));
  worker.on('messageerror', (error) => die(messageOf(error)));
  worker.on('error', (error) => die(messageOf(error)));
  worker.on('exit', (status) => die(`it exited with status ${status}`));
  const reply = () => new Promise<Reply>((resolve) => (death === undefined ? (settle = resolve) : resolve({ death })));
  return { worker, reply };
}

/** Each worker takes the next task when it is free. One that dies is replaced; one that cannot start stops the batch. */
export async function runBatch<Task, Outcome>({ script, workers }: Pool, batch: Batch<Task, Outcome>): Promise<void> {
  const living = new Set<Worker>();
  const early = new Map<number, [Outcome, Task]>();
  let [taken, delivered, isOver] = [0, 0, false];
  const hasWork = () => !isOver && taken < batch.count;

  function deliver(index: number, outcome: Outcome, task: Task): void {
    batch.onFinished?.();
    early.set(index, [outcome, task]);
    for (let due = early.get(delivered); due; due = early.get(delivered)) {
      early.delete(delivered++);
      batch.onOutcome(...due);
    }
  }

  async function workUntilDeath({ worker, reply }: ReturnType<typeof startThread>): Promise<void> {
    let last = await reply();
    if ('death' in last) throw new Error(`A worker could not start: ${last.death}`);
    while ('message' in last && hasWork()) {
      const index = taken++;
      const task = batch.taskAt(index);
      worker.postMessage(task);
      last = await reply();
      if (isOver) return;
      const outcome = 'death' in last ? batch.outcomeOfLost(task, `Its worker died: ${last.death}`) : last.message;
      deliver(index, outcome as Outcome, task);
    }
  }

  async function keepOneWorking(): Promise<void> {
    while (hasWork()) {
      const thread = startThread(script);
      living.add(thread.worker);
      await workUntilDeath(thread);
      await thread.worker.terminate();
      living.delete(thread.worker);
    }
  }

  try {
    await Promise.all(Array.from({ length: Math.min(workers, batch.count) }, keepOneWorking));
  } finally {
    isOver = true;
    await Promise.all([...living].map((worker) => worker.terminate()));
  }
}

/** The same batch with no threads, for code that runs unbuilt. */
export function runBatchHere<Task, Outcome>(perform: (task: Task) => Outcome, batch: Batch<Task, Outcome>): void {
  for (let index = 0; index < batch.count; index++) {
    const task = batch.taskAt(index);
    const outcome = perform(task);
    batch.onFinished?.();
    batch.onOutcome(outcome, task);
  }
}
