import { css } from './palette';
import type { Shape } from './shapes';

/** For use inside an SVG. */
export function Shapes({ shapes, transform }: { shapes: Shape[]; transform?: string }) {
  return (
    <g transform={transform}>
      {shapes.map((shape, index) =>
        'points' in shape ? (
          <polygon key={index} points={shape.points.join(' ')} fill={css(shape.colour)} />
        ) : (
          <circle key={index} cx={shape.circle[0]} cy={shape.circle[1]} r={shape.circle[2]} fill={css(shape.colour)} />
        ),
      )}
    </g>
  );
}

export const Drawing = ({ shapes, className }: { shapes: Shape[]; className: string }) => (
  <svg className={className} viewBox="-1.2 -1.2 2.4 2.4" aria-hidden>
    <Shapes shapes={shapes} />
  </svg>
);
