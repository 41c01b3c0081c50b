import { signed } from '@shared/battle-monopoly/phrases';
import type { Roll, Strength } from '@shared/battle-monopoly/table';
import { sumOf } from '@shared/parts';
import { PIPS } from '../stage/dice';

const pipsOf = (face: number) =>
  PIPS[face]?.map((pip) => (
    <circle key={pip} cx={5.4 + (pip % 3) * 4.6} cy={5.4 + Math.floor(pip / 3) * 4.6} r="1.8" />
  ));

/** Without a face, it is still to be rolled. */
const Die = ({ face }: { face?: number }) => (
  <svg
    className={`d6 ${face ? '' : 'unrolled'}`}
    viewBox="0 0 20 20"
    role="img"
    aria-label={face ? `A die showing ${face}` : 'A die'}
  >
    <rect x="0.7" y="0.7" width="18.6" height="18.6" rx="4" />
    {face ? (
      pipsOf(face)
    ) : (
      <text x="10" y="14.5">
        ?
      </text>
    )}
  </svg>
);

export const Dice = ({ faces }: { faces: number[] }) => (
  <span className="d6s">
    {faces.map((face, index) => (
      <Die key={index} face={face} />
    ))}
  </span>
);

/** Two figures must not meet, as in "+3 3 lots". */
const afterFigure = (label: string) => label.replace(/^\d/, 'for $&');

/** A total opened into its dice and its parts, before or after the roll. */
export function Sum({ of: strength }: { of: Strength | Roll }) {
  const faces = 'faces' in strength ? strength.faces : [];
  return (
    <ul className="sum">
      {strength.dice.map((why, index) => (
        <li key={why} className="row">
          <Die face={faces[index]} /> {why}
        </li>
      ))}
      {strength.parts.map(({ label, amount }, index) => (
        <li key={index} className="row">
          <b>{signed(amount)}</b> {afterFigure(label)}
        </li>
      ))}
    </ul>
  );
}

export function StrengthLine({ of: { dice, parts } }: { of: Strength }) {
  const bonus = sumOf(parts);
  return (
    <span className="d6s">
      {dice.map((why) => (
        <Die key={why} />
      ))}
      {bonus !== 0 && <b>{signed(bonus)}</b>}
    </span>
  );
}
