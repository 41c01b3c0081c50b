// The small pictures that the panels share: a model, a badge, tokens and health.
import { hullLeft } from '@shared/x-wing/condition';
import type { Ship, SquadSeat } from '@shared/x-wing/table';
import type { ShipView, View } from '@shared/x-wing/view';
import { memo } from 'react';
import type { Art } from '../../../table/art';
import { modelOf } from '../../../table/models';
import { Picture } from '../../../ui/Picture';
import { TOKEN_LABELS, badgeArt, mirrorTrim, tokenArt, tokensOn, type TokenName } from '../art';
import './Glyphs.css';

export const Badge = ({ seats, seat, number }: { seats: SquadSeat[]; seat: string; number?: number }) => (
  <Picture art={badgeArt(seats, seat, number)} width={30} className="badge" label={number?.toString()} />
);

export const Token = ({ kind }: { kind: TokenName }) => (
  <Picture art={tokenArt(kind)} width={32} className="token-shape" />
);

export function Tokens({ ship }: { ship: Ship }) {
  return tokensOn(ship).map(([token, amount]) => (
    <span
      key={token}
      className="token"
      role="img"
      aria-label={`${amount} ${TOKEN_LABELS[token]}`}
      title={TOKEN_LABELS[token]}
    >
      <Token kind={token} />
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

/** Shields are round and hull is square, as on the piece. */
export const Health = ({ ship }: { ship: ShipView }) => (
  <span className="health" role="img" aria-label={healthInWords(ship)}>
    {pips('shield', ship.shields, ship.maxShields)}
    {pips('hull', hullLeft(ship), ship.hull)}
  </span>
);

/** It is turned as it is painted, so that its light stays at the top left. */
const turned = (model: Art, rotation: number): Art => ({
  ...model,
  key: `portrait|${rotation}|${model.key}`,
  paint: (painter) => painter.at({ x: 0, y: 0, rotation }, () => model.paint(painter)),
});

interface PortraitProps {
  chassis?: string;
  /** The colour of its stripes. */
  trim?: number;
  /** For the head of a card, where it climbs to the right. */
  isLarge?: boolean;
}

export const Portrait = memo(function Portrait({ chassis = '', trim, isLarge = false }: PortraitProps) {
  const art = turned(modelOf(chassis, trim), isLarge ? -Math.PI / 5 : -Math.PI / 2);
  return <Picture art={art} width={isLarge ? 120 : 56} className="portrait" />;
});

/** A ship of the table. In a mirror match its stripes say whose it is. */
export const ShipPortrait = ({ view: { seats }, ship }: { view: View; ship: ShipView | undefined }) => (
  <Portrait chassis={ship?.chassis} trim={ship && mirrorTrim(seats, ship.side)} />
);
