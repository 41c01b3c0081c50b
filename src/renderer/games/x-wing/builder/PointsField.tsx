import { POINTS_RANGE } from '@shared/x-wing/dogfight';
import { useState } from 'react';

/** A dogfight's total. What is typed counts only while it is in range, and a form cannot be sent until it is. */
export function PointsField({ points, onChange }: { points: number; onChange: (points: number) => void }) {
  const [typed, setTyped] = useState({ text: String(points), points });
  return (
    <label className="check points-field">
      <input
        type="number"
        required
        {...POINTS_RANGE}
        step={1}
        title={`From ${POINTS_RANGE.min} to ${POINTS_RANGE.max}`}
        value={typed.points === points ? typed.text : points}
        onChange={({ target: { value, valueAsNumber, validity } }) => {
          setTyped({ text: value, points: validity.valid ? valueAsNumber : points });
          if (validity.valid) onChange(valueAsNumber);
        }}
      />
      points a side
    </label>
  );
}
