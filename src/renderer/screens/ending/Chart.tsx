import type { Story } from '@shared/story';

const PLOT = { left: 52, right: 440, top: 10, bottom: 200 };
const LABEL_HEIGHT = 13;

/** A step of 1, 2 or 5 times a power of ten that gives about this many ticks. */
function ticksUpTo(top: number, wanted: number): number[] {
  const rough = Math.max(1, top / wanted);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(top / step)) + 1 }, (_, tick) => tick * step);
}

/** Pushes the lines' labels apart, from the bottom up and then back inside the plot. */
function spreadOut(wanted: number[]): number[] {
  const order = wanted.map((_, index) => index).sort((one, other) => (wanted[other] ?? 0) - (wanted[one] ?? 0));
  const placed = [...wanted];
  let limit = PLOT.bottom;
  order.forEach((index, below) => {
    const room = PLOT.top + (order.length - 1 - below) * LABEL_HEIGHT;
    placed[index] = Math.max(room, Math.min(wanted[index] ?? 0, limit));
    limit = (placed[index] ?? 0) - LABEL_HEIGHT;
  });
  return placed;
}

interface Props {
  chart: Story['chart'];
  colourOf?: (seat: string) => string;
}

/** Each line is named at its end, and an Imperial's is dashed, so that none depends on colour. */
export function Chart({ chart: { title, isMoney, series }, colourOf }: Props) {
  const rounds = Math.max(1, ...series.map(({ values }) => values.length - 1));
  const levels = ticksUpTo(Math.max(1, ...series.map(({ values }) => Math.max(...values))), 4);
  const x = (round: number) => PLOT.left + (round / rounds) * (PLOT.right - PLOT.left);
  const y = (value: number) => PLOT.bottom - (value / (levels.at(-1) ?? 1)) * (PLOT.bottom - PLOT.top);
  const figure = (value: number) => `${isMoney ? '$' : ''}${value.toLocaleString('en-US')}`;
  const labels = spreadOut(series.map(({ values }) => y(values.at(-1) ?? 0)));
  const inWords = series.map(({ label, values }) => `${label} ends on ${figure(values.at(-1) ?? 0)}`).join(', ');
  return (
    <figure className="chart">
      <figcaption className="eyebrow">{title}</figcaption>
      <svg viewBox="0 0 540 222" role="img" aria-label={`${title}: ${inWords}`}>
        {levels.map((level) => (
          <g key={level}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(level)} y2={y(level)} />
            <text x={PLOT.left - 6} y={y(level) + 4} textAnchor="end">
              {figure(level)}
            </text>
          </g>
        ))}
        {ticksUpTo(rounds, 10)
          .filter((round) => round <= rounds)
          .map((round) => (
            <text key={round} x={x(round)} y={PLOT.bottom + 17} textAnchor="middle">
              {round === 0 ? 'Round' : round}
            </text>
          ))}
        {series.map(({ label, side, seat, values }, index) => (
          <g key={label} className={`series ${side}`} style={{ color: (seat && colourOf?.(seat)) ?? 'var(--side)' }}>
            <polyline points={values.map((value, round) => `${x(round)},${y(value)}`).join(' ')} />
            <circle cx={x(values.length - 1)} cy={y(values.at(-1) ?? 0)} r={4} fill="currentColor" />
            <text x={PLOT.right + 9} y={(labels[index] ?? 0) + 4}>
              {label}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}
