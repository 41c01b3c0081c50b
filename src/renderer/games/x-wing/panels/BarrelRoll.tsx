import type { XWingDecision, XWingOption } from '@shared/x-wing/decision';
import { adjustRoll } from '../drafts';

export const rollKey = (option: XWingOption) => option.roll && `${option.card}:${option.roll.side}`;

/** A slider stands for the listed offsets of a barrel roll, so each side is shown once. */
export function oncePerRoll<O extends XWingOption>(options: O[], alreadyShown: XWingOption[] = []): O[] {
  const seen = new Set(alreadyShown.map(rollKey));
  return options.flatMap((option) => {
    const key = rollKey(option);
    if (!option.roll) return [option];
    if (seen.has(key)) return [];
    seen.add(key);
    return [{ ...option, label: option.roll.label }];
  });
}

export function RollSlider({ decision, roll }: { decision: XWingDecision; roll: NonNullable<XWingOption['roll']> }) {
  return (
    <label className="row slider">
      Back
      <input
        type="range"
        aria-label="How far forward"
        min={-roll.limit}
        max={roll.limit}
        value={roll.offset}
        aria-valuetext={`${Math.abs(Math.round(roll.offset))} mm ${roll.offset < 0 ? 'back' : 'forward'}`}
        onChange={(event) => adjustRoll(decision, event.target.valueAsNumber)}
      />
      Forward
    </label>
  );
}
