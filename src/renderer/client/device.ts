// A guest's own settings. Their browser keeps the sound and motion, and the host keeps the routine choices that it makes for them.
import { settingsSchema } from '@shared/settings';
import { z } from 'zod';
import { recall, remember } from '../platform/storage';
import { useParty } from './party';
import { useApp } from './store';
import { useIsPhone } from './viewport';

const ownSchema = z.object({
  ...settingsSchema.pick({ motion: true, volume: true }).shape,
  ambience: z.boolean().default(false),
  // A room full of phones would play each sound many times over.
  chimesOnly: z.boolean().default(useIsPhone.getState()),
});

function stored(): z.infer<typeof ownSchema> {
  try {
    return ownSchema.parse(JSON.parse(recall('settings') ?? ''));
  } catch {
    return ownSchema.parse({});
  }
}

export function keepOwnSettings(): void {
  const { chimesOnly, ...own } = stored();
  useApp.setState(({ settings }) => ({ settings: { ...settings, ...own }, chimesOnly }));
  useApp.subscribe(({ settings, chimesOnly }, before) => {
    if (settings !== before.settings || chimesOnly !== before.chimesOnly)
      remember('settings', JSON.stringify(ownSchema.parse({ ...settings, chimesOnly })));
  });
  useParty.subscribe(({ party }, before) => {
    if (party && party !== before.party)
      useApp.setState(({ settings }) => ({ settings: { ...settings, routine: party.you.routine } }));
  });
}
