import { afterEach, expect, it, vi } from 'vitest';
import { briefDuration, minutesUntil, nextTime, roughDuration, timeOfDaySchema } from './clock';

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['later today', '22:00', '2026-07-01T19:30:20+01:00', 150],
  ['past midnight', '0:30', '2026-07-01T23:00:00+01:00', 90],
  ['this very minute, which is tomorrow', '22:00', '2026-07-01T22:00:00+01:00', 24 * 60],
  ['after the clocks go forward', '03:00', '2026-03-28T23:00:00Z', 180],
  ['in the hour that is skipped', '01:30', '2026-03-28T23:00:00Z', 120],
  ['after the clocks go back', '03:00', '2026-10-24T23:00:00+01:00', 300],
  ['in the hour that comes twice, first', '01:30', '2026-10-25T01:10:00+01:00', 20],
  ['in the hour that comes twice, second', '01:30', '2026-10-25T01:10:00Z', 20],
])('in London, a time %s is as far off as it really is', (_, at, from, minutes) => {
  vi.stubEnv('TZ', 'Europe/London');
  const now = Date.parse(from);
  expect(minutesUntil(nextTime(at, now), now)).toBe(minutes);
});

it.each(['24:00', '22:60', '22', 'ten', '22:00\n', 22])('refuses %j as a time of day', (at) =>
  expect(timeOfDaySchema.safeParse(at).error?.issues[0].message).toContain('such as 22:00'),
);

it('words a length', () => {
  expect([0, 9, 60, 80].map(briefDuration)).toEqual(['0 min', '9 min', '1 h', '1 h 20 min']);
  expect([1, 44, 92, 110, 145].map(roughDuration)).toEqual([
    '5 minutes',
    '45 minutes',
    '90 minutes',
    '2 hours',
    '2½ hours',
  ]);
});
