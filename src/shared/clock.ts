// A finishing time, as people say it and as the screens are told of it.
import { z } from 'zod';
import type { SeatId } from './play';
import { count } from './words';

export const MINUTE = 60_000;
const DAY_MINUTES = 24 * 60;
/** No clock is put forward by more minutes than this. */
const LONGEST_JUMP = 121;

export const timeOfDaySchema = z
  .string('it must be a time such as 22:00')
  .regex(/^([01]?\d|2[0-3]):[0-5]\d$/, 'it must be a time from 0:00 to 23:59, such as 22:00');

/** The host's clock. No other device's is read, since it may be wrong or in another time zone. */
export interface Clock {
  /** Null while there is no finishing time. No minutes are left once it has come. */
  finish: { at: string; minutesLeft: number } | null;
  /** A guest's wish for another time, or for none, and the seats whose people have yet to agree. */
  proposal: { id: number; at: string | null; by: string; awaited: SeatId[] } | null;
}

const minuteOfDay = (time: number) => new Date(time).getHours() * 60 + new Date(time).getMinutes();

/** Such as 22:00, in this computer's time zone. */
export const timeOfDay = (time: number): string => new Date(time).toTimeString().slice(0, 5);

export const minutesUntil = (time: number, now: number): number => Math.max(0, Math.ceil((time - now) / MINUTE));

/**
 * When this computer's clock next reads that time, or jumps past it. It goes minute by minute, since daylight saving
 * skips one hour of the year and repeats another.
 */
export function nextTime(at: string, now: number): number {
  const [hours = 0, minutes = 0] = at.split(':').map(Number);
  for (let time = (Math.floor(now / MINUTE) + 1) * MINUTE; ; time += MINUTE) {
    const ahead = (minute: number) => (minute - minuteOfDay(time - MINUTE) + DAY_MINUTES) % DAY_MINUTES;
    const [wanted, moved] = [ahead(hours * 60 + minutes), ahead(minuteOfDay(time))];
    if (wanted === moved || (wanted > 0 && wanted < moved && moved <= LONGEST_JUMP)) return time;
  }
}

/** Such as "1 h 20 min". */
export function briefDuration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ');
}

/** For an estimate, which should not look exact: "45 minutes", "2½ hours". */
export function roughDuration(minutes: number): string {
  if (minutes < 105) return count(Math.max(5, Math.round(minutes / 5) * 5), 'minute');
  const halves = Math.round(minutes / 30);
  return `${Math.floor(halves / 2)}${halves % 2 ? '½' : ''} hours`;
}
