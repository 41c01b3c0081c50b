// From a person's choice until its answer is on the screen, other work waits. With few cores it would hold the answer up.

/** In milliseconds: from the start of the answer's frame until it has been shown, and the longest that anything waits. */
const [TO_SCREEN, LONGEST] = [40, 200];

let waiting: Set<() => void> | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let hasArrived = false;

function release(): void {
  const due = waiting;
  waiting = null;
  due?.forEach((work) => work());
}

function releaseIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(release, milliseconds);
}

export function expectAnswer(): void {
  waiting ??= new Set();
  hasArrived = false;
  releaseIn(LONGEST);
}

export function answerArrived(): void {
  if (!waiting || hasArrived) return;
  hasArrived = true;
  requestAnimationFrame(() => hasArrived && releaseIn(TO_SCREEN));
}

export const isAnswering = (): boolean => waiting !== null;

/** At once, unless an answer is on its way. The same work is done only once. */
export function afterAnswer(work: () => void): void {
  if (waiting) waiting.add(work);
  else work();
}
