import type { Side } from '../play';
import { listed } from '../words';
import { UNIT_NAMES } from './phrases';
import type { Force } from './table';

const tenths = (amount: number) => (amount < 0.05 ? '<0.1' : amount.toFixed(1));

/** Average losses, such as "3.1 fighters and 0.4 Falcons". */
export function averageForceInWords({ fighters, capitals }: Force, side: Side, areMercs: boolean): string {
  const units = [
    ...(fighters > 0 ? [`${tenths(fighters)} ${areMercs ? 'mercs' : 'fighters'}`] : []),
    ...(capitals > 0 ? [`${tenths(capitals)} ${UNIT_NAMES[side].capitals}s`] : []),
  ];
  return listed(units) || 'nothing';
}
