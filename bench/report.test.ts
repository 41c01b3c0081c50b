import { expect, it } from 'vitest';
import { report } from './report';

it.each([
  [{ value: 3, base: 2, target: 1.5 }, true, 'ratio 1.50  target at most 1.50  holds'],
  [{ value: 3.1, base: 2, target: 1.5 }, false, 'MISSED'],
  [{ value: 1, base: 21, target: { atLeast: 0.05 } }, false, 'ratio 0.048  target at least 0.050  MISSED'],
  [{ value: 85, target: { atLeast: 85 } }, true, 'target at least 85  holds'],
  [{ value: 81, target: { atLeast: 50, atMost: 80 } }, false, 'target 50 to 80  MISSED'],
  [{ value: 1, target: 0 }, false, 'target at most 0  MISSED'],
  [{ value: NaN, target: 1 }, false, 'MISSED'],
  [{ value: 10, target: { atLeast: 85 }, isSample: true }, true, 'sample too small to judge'],
  [{ value: 10, isSample: true }, true, '10 things  a small sample'],
  [{ value: 1234 }, true, '1,234 things'],
])('judges %j', (measure, passes, ending) => {
  const verdict = report({ name: 'Row', unit: 'things', ...measure });
  expect([verdict.passes, verdict.lines[0].slice(-ending.length)]).toEqual([passes, ending]);
});
