import { BLAST_RANGE } from '@shared/trench-run/table';
import type { Upgrade } from '../card';
import { bombDrop } from '../parts';

export const seismicCharges: Upgrade = {
  type: 'upgrade',
  id: 'seismiccharges',
  name: 'Seismic Charges',
  slot: 'Bomb',
  points: 2,
  text: `On revealing its dial, the ship may discard this card to drop a charge behind it. When Activation ends, every ship at range ${BLAST_RANGE} of the charge suffers 1 damage.`,
  on: { dialRevealed: { offers: (context) => [bombDrop(context, 'seismiccharges')] } },
};
