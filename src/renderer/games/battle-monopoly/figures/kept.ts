// The corrections that new games begin with. They are kept in the saves.
import { correctionsSchema } from '@shared/battle-monopoly/corrections';
import type { Edition } from '@shared/battle-monopoly/edition';
import { useEffect, useState } from 'react';
import { request } from '../../../client/requests';

/** Spread it into a set-up. */
export async function keptEdition(): Promise<Edition> {
  const figures = correctionsSchema.safeParse(await request('recall', { name: 'figures' })).data;
  return figures ? { figures } : {};
}

/** The same, or null until it has been read. */
export function useKeptEdition(): Edition | null {
  const [edition, setEdition] = useState<Edition | null>(null);
  useEffect(() => void keptEdition().then(setEdition), []);
  return edition;
}
