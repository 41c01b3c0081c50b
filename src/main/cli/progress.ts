import type { Writable } from 'node:stream';

const REDRAW_MS = 200;
/** When the output is not a terminal, the wait between lines doubles from the first of these up to the second. */
const [FIRST_LINE_MS, LONGEST_WAIT_MS] = [3000, 60_000];

type Screen = Writable & { isTTY?: boolean; columns?: number };

function clock(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Counts games, or follows one `task`, until `stop`: one rewritten line on a terminal, and a few plain lines anywhere else. */
export class Progress {
  private readonly began = performance.now();
  private done = 0;
  private drawnWidth = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly screen: Screen,
    private readonly total: number,
    private readonly task?: string,
  ) {
    if (screen.isTTY) this.timer = setInterval(() => this.redraw(), REDRAW_MS);
    else this.logAfter(FIRST_LINE_MS);
  }

  advance(): void {
    this.done++;
  }

  reach(done: number): void {
    this.done = done;
  }

  /** Makes way for other output. The line comes back by itself. */
  erase(): void {
    if (this.drawnWidth > 0) this.screen.write(`\r${' '.repeat(this.drawnWidth)}\r`);
    this.drawnWidth = 0;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.erase();
  }

  private get text(): string {
    const { done, total } = this;
    const spent = performance.now() - this.began;
    const left = done > 0 ? `, about ${clock((spent * (total - done)) / done)} left` : '';
    const what = this.task ?? `${done} of ${total} games`;
    return `${what} (${Math.floor((100 * done) / total)}%) in ${clock(spent)}${left}`;
  }

  private redraw(): void {
    // A line that wrapped could not be rewritten.
    const line = this.text.padEnd(this.drawnWidth).slice(0, (this.screen.columns || Infinity) - 1);
    this.screen.write(`\r${line}`);
    this.drawnWidth = line.length;
  }

  private logAfter(wait: number): void {
    this.timer = setTimeout(() => {
      this.screen.write(`${this.text}\n`);
      this.logAfter(Math.min(2 * wait, LONGEST_WAIT_MS));
    }, wait);
  }
}
