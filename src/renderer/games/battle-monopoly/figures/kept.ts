// The corrections that new games begin with. Every change goes into the saves at once.
import { correctionsSchema } from '@shared/battle-monopoly/corrections';
import type { Edition } from '@shared/battle-monopoly/edition';
import { useEffect, useState } from 'react';
import { z } from 'zod';
import { create } from 'zustand';
import { request } from '../../../client/requests';

const NAME = 'figures';

const workSchema = z.object({
  edition: z.object({ figures: correctionsSchema.optional() }),
  /** By figure, what was typed and cannot be used. The usual value stands in until it is put right. */
  mistyped: z.record(z.string(), z.string()),
});
export type Work = z.infer<typeof workSchema>;

const keptSchema = workSchema.extend({
  /** What an import or a reset replaced, until the next edit. */
  replaced: workSchema.extend({ by: z.enum(['import', 'reset']) }).nullable(),
});
type Kept = z.infer<typeof keptSchema>;

const NOTHING: Kept = { edition: {}, mistyped: {}, replaced: null };

/** `replacements` goes up whenever the whole of it is replaced, as opposed to edited. */
export const useKept = create<Kept & { replacements: number }>(() => ({ ...NOTHING, replacements: 0 }));

/** The saves may have been restored from a backup, so they are read again for each use. */
export async function keptEdition(): Promise<Edition> {
  useKept.setState(keptSchema.safeParse(await request('recall', { name: NAME })).data ?? NOTHING);
  return useKept.getState().edition;
}

/** Spread it into a set-up. It is null until it has been read. */
export function useKeptEdition(): Edition | null {
  const [isRead, setRead] = useState(false);
  useEffect(() => void keptEdition().then(() => setRead(true)), []);
  const edition = useKept((kept) => kept.edition);
  return isRead ? edition : null;
}

/** Says whether it was saved. If not, the player has been told why. */
export async function keep({ edition, mistyped }: Work, whole?: Pick<Kept, 'replaced'>): Promise<boolean> {
  const value = { edition, mistyped, replaced: whole?.replaced ?? null };
  useKept.setState(({ replacements }) => ({ ...value, replacements: replacements + (whole ? 1 : 0) }));
  return (await request('remember', { name: NAME, value })) !== undefined;
}

/** Replacing nothing, or the same again, leaves in reach whatever was replaced before. */
export function replaceAll(edition: Edition, by: 'import' | 'reset'): Promise<boolean> {
  const { edition: old, mistyped, replaced } = useKept.getState();
  const isLost = Object.keys(mistyped).length > 0 || (old.figures && JSON.stringify(old) !== JSON.stringify(edition));
  return keep({ edition, mistyped: {} }, { replaced: isLost ? { edition: old, mistyped, by } : replaced });
}

export function putBack(): void {
  const { replaced } = useKept.getState();
  if (replaced) void keep(replaced, { replaced: null });
}
