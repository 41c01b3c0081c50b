import { clamp } from '@shared/geometry/plane';
import { sideName, type Seat } from '@shared/play';
import type { Luck } from '@shared/story';

/** In standard deviations. Fair dice stay within 1 about two times in three, and within 2 about 19 times in 20. */
function verdictOn(deviations: number): string {
  const size = Math.abs(deviations);
  return size <= 1 ? 'ordinary' : `${size <= 2 ? 'a little' : 'very'} ${deviations > 0 ? 'lucky' : 'unlucky'}`;
}

export function LuckTable({ luck, seats }: { luck: Luck[]; seats: Seat[] }) {
  return (
    <figure className="luck">
      <figcaption className="eyebrow">Were the dice fair?</figcaption>
      <table>
        <thead>
          <tr>
            <td />
            <th>Dice</th>
            <th>Rolled</th>
            <th>Expected</th>
            <td colSpan={2} />
          </tr>
        </thead>
        <tbody>
          {luck.map(({ side, label, dice, actual, expected, spread }) => {
            const deviations = spread > 0 ? (actual - expected) / spread : 0;
            return (
              <tr key={side + label} className={side}>
                <th>
                  {sideName(side, seats)}' {label}
                </th>
                <td>{dice}</td>
                <td>{actual}</td>
                <td>{expected.toFixed(1)}</td>
                <td>
                  <span className="gauge" aria-hidden>
                    <i style={{ left: `${50 + (clamp(deviations, -3, 3) * 100) / 6}%` }} />
                  </span>
                </td>
                <td>{dice > 0 && verdictOn(deviations)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <small>Fair dice land in the light band about 19 times in 20.</small>
    </figure>
  );
}
