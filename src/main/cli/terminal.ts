import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { WriteStream } from 'node:tty';

export interface Streams {
  stdin: Readable;
  stdout: Writable;
  stderr: Writable;
  on(signal: 'SIGINT' | 'SIGTERM', listener: () => void): unknown;
}

const READER_GONE = ['EPIPE', 'ECONNRESET', 'EOF', 'ERR_STREAM_DESTROYED'];

/** A name may hold line breaks, or codes that a terminal would obey. */
export const oneLine = (text: string): string => text.trim().replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, ' ');

/** JSON leaves these as they are, though a terminal may obey one, and a reader may end a line at one. */
const UNESCAPED = /[\u007f-\u009f\u2028\u2029]/g;

/** What a command may read and write, and how it ends. */
export class Terminal {
  status = 0;

  constructor(private readonly streams: Streams) {
    // A failed write is dealt with where it is made. Without a listener it would also crash the process.
    for (const stream of [streams.stdout, streams.stderr]) stream.on('error', () => undefined);
  }

  get isColourful(): boolean {
    const { stdout } = this.streams;
    return stdout instanceof WriteStream && stdout.hasColors();
  }

  /** Someone may be watching stderr as it is written. */
  get isWatched(): boolean {
    const { stderr } = this.streams;
    return 'isTTY' in stderr && stderr.isTTY === true;
  }

  get stderr(): Writable {
    return this.streams.stderr;
  }

  /** Waits for a slow reader. False if nobody is reading any more. */
  print(text: string): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.streams.stdout.write(`${text}\n`, (error?: NodeJS.ErrnoException | null) => {
        if (error && !READER_GONE.includes(error.code ?? '')) reject(error);
        else resolve(!error);
      });
    });
  }

  printJson(message: object): Promise<boolean> {
    const escaped = (code: string) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return this.print(JSON.stringify(message).replace(UNESCAPED, escaped));
  }

  /** Gives `use` the lines of stdin that are not blank, and then closes it, or it would keep the process alive. */
  async reading(use: (lines: AsyncGenerator<string>) => Promise<void>): Promise<void> {
    const input = this.streams.stdin;
    async function* lines() {
      // Trimming also drops a byte order mark.
      for await (const line of createInterface({ input, crlfDelay: Infinity })) if (line.trim()) yield line.trim();
    }
    await use(lines()).finally(() => input.destroy());
  }

  /** It may be called more than once, since npm passes on a Ctrl-C that the whole group has had. */
  onStop(listener: () => void): void {
    for (const signal of ['SIGINT', 'SIGTERM'] as const) this.streams.on(signal, listener);
  }

  /** Always one line, whatever the message quotes. */
  warn(message: string): void {
    this.streams.stderr.write(`${oneLine(message)}\n`);
  }

  fail(message: string): void {
    this.status = 1;
    this.warn(message);
  }
}
