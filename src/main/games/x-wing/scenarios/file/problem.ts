import { quoted } from '@engine/files/spelling';
import { listed } from '@shared/words';
import type { ScenarioProblem } from '@shared/x-wing/scenario';
import type { Ship } from '@shared/x-wing/table';
import { fieldName } from './fields';

/** A problem at this field for each cause that holds. Its reason begins with the field's name. */
export const problemsAt = (
  field: ScenarioProblem['field'],
  ...causes: (string | false | null | undefined)[]
): ScenarioProblem[] => causes.flatMap((cause) => (cause ? [{ field, reason: `${fieldName(field)} ${cause}` }] : []));

/** Why no ship of these goes by this name, if none does. */
export function whyUnknown(name: string, ships: Ship[], whose: string): string | null {
  const names = ships.map((ship) => ship.name);
  if (names.includes(name)) return null;
  return `names ${quoted(name)}, which is not one of ${whose}${names.length > 0 ? `: ${listed(names)}` : ''}.`;
}
