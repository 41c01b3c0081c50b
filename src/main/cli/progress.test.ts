import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Progress } from './progress';

function progressOn(screen: object, total = 4) {
  const writes: string[] = [];
  return { writes, progress: new Progress({ ...screen, write: (text: string) => writes.push(text) }, total) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('progress in a log', () => {
  it('says nothing of a short run, then or later', () => {
    const { writes, progress } = progressOn({});
    vi.advanceTimersByTime(2500);
    progress.advance();
    progress.stop();
    vi.advanceTimersByTime(600_000);
    expect(writes).toEqual([]);
  });

  it('writes plain lines, further and further apart, up to a minute', () => {
    const { writes, progress } = progressOn({});
    progress.advance();
    vi.advanceTimersByTime(160_000);
    expect(writes[0]).toBe('1 of 4 games (25%) in 3 s, about 9 s left\n');
    const times = writes.map((line) => /in (.*),/.exec(line)[1]);
    expect(times).toEqual(['3 s', '9 s', '21 s', '45 s', '1 min 33 s', '2 min 33 s']);
  });
});

describe('progress on a terminal', () => {
  it('rewrites one line, and wipes it at the end', () => {
    const { writes, progress } = progressOn({ isTTY: true, columns: 80 });
    vi.advanceTimersByTime(200);
    progress.advance();
    vi.advanceTimersByTime(200);
    progress.stop();
    vi.advanceTimersByTime(1000);
    const last = '1 of 4 games (25%) in 0 s, about 1 s left';
    expect(writes).toEqual(['\r0 of 4 games (0%) in 0 s', `\r${last}`, `\r${' '.repeat(last.length)}\r`]);
  });

  it('never wraps', () => {
    const { writes } = progressOn({ isTTY: true, columns: 13 });
    vi.advanceTimersByTime(200);
    expect(writes).toEqual(['\r0 of 4 games']);
  });
});
