import type { Upgrade } from '../card';

export const veteranInstincts: Upgrade = {
  type: 'upgrade',
  id: 'veteraninstincts',
  name: 'Veteran Instincts',
  slot: 'Elite',
  points: 1,
  text: '2 more pilot skill.',
  skill: ({ printed }) => printed + 2,
};
