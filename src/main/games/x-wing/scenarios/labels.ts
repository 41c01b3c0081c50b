// The labels of seats that fly players' own squads.
import type { Side } from '@shared/play';

export const SINGULAR: Record<Side, string> = { rebels: 'Rebel', imperials: 'Imperial' };

/** The name on one line, or an empty string if it has no visible character. */
export function oneLine(name: string): string {
  const line = name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return /[^\s\p{Cf}]/u.test(line) ? line : '';
}

export function unusedLabel(taken: string[], wanted: string): string {
  let label = wanted;
  for (let nth = 2; taken.includes(label); nth++) label = `${wanted} (${nth})`;
  return label;
}
