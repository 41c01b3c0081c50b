import type { DialPreview } from '@shared/x-wing/aids';
import type { Dial } from '@shared/x-wing/table';

/**
 * The dial that Enter would set before any other is picked. `dials` has the previews of each ship being planned.
 * Of those with the fewest warnings, it is the `last` one picked, or else the fastest straight. Red is a last resort.
 */
export function openingDial(dials: DialPreview[][], last?: Dial): DialPreview | undefined {
  const troubleWith = ({ dial }: DialPreview) =>
    dials.reduce((total, previews) => {
      const preview = previews.find((other) => other.dial === dial);
      return total + (!preview || preview.barred ? 1 : preview.warnings.length);
    }, 0);
  const allowed = (dials[0] ?? []).filter(({ barred }) => !barred);
  const least = Math.min(...allowed.map(troubleWith));
  const safest = allowed.filter((preview) => troubleWith(preview) === least);
  const plain = safest.filter(({ difficulty }) => difficulty !== 'red');
  return (
    plain.find(({ dial }) => dial === last) ??
    plain.findLast(({ dial, maneuver }) => (maneuver?.bearing ?? dial) === 'straight') ??
    plain[0] ??
    safest[0]
  );
}
