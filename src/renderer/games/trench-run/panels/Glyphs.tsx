import { hullLeft } from '@shared/trench-run/condition';
import type { Ship, SquadSeat } from '@shared/trench-run/table';
import type { ShipView } from '@shared/trench-run/view';
import { shipArt } from '../../../table/ship-art';
import { Drawing } from '../../../table/Drawing';
import { TOKEN_ART, TOKEN_LABELS, squadBadge, tokensOn } from '../art';
import './Glyphs.css';

export function Badge({ seats, seat, number }: { seats: SquadSeat[]; seat: string; number?: number }) {
  return (
    <span className="badge">
      <Drawing shapes={squadBadge(seats, seat)} className="badge-shape" />
      <b>{number}</b>
    </span>
  );
}

export function Tokens({ ship }: { ship: Ship }) {
  return tokensOn(ship).map(([token, amount]) => (
    <span
      key={token}
      className="token"
      role="img"
      aria-label={`${amount} ${TOKEN_LABELS[token]}`}
      title={TOKEN_LABELS[token]}
    >
      <Drawing shapes={TOKEN_ART[token]} className="token-shape" />
      {amount > 1 && amount}
    </span>
  ));
}

const pips = (kind: string, left: number, most: number) =>
  Array.from({ length: most }, (_, index) => (
    <i key={`${kind}${index}`} className={index < left ? kind : `${kind} lost`} />
  ));

export const healthInWords = (ship: ShipView): string =>
  `${ship.shields} of ${ship.maxShields} shields, ${hullLeft(ship)} of ${ship.hull} hull`;

/** Shields are rings and hull is squares. */
export function Health({ ship }: { ship: ShipView }) {
  const hull = hullLeft(ship);
  return (
    <span className="health" role="img" aria-label={healthInWords(ship)}>
      {pips('shield', ship.shields, ship.maxShields)}
      {pips('hull', hull, ship.hull)}
    </span>
  );
}

export const Portrait = ({ chassis = '' }: { chassis?: string }) => (
  <Drawing shapes={shipArt(chassis)} className="portrait" />
);
