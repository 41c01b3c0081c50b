import { groupOf, spaceName } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { Drawing } from '../../../table/Drawing';
import { css } from '../../../table/palette';
import { shipArt } from '../../../table/ship-art';
import { Picture } from '../../../ui/Picture';
import { STARSHIP_ART, SPACE_ART } from '../art';
import { portraitOf } from '../art/portraits';
import { REGION_COLOURS } from '../colours';
import './pieces.css';

/** Every small portrait is one picture, which style sheets size. */
export const Token = ({ id }: { id: CharacterId }) => (
  <Picture art={portraitOf(id)} width={40} className="player-token" />
);

export const Portrait = ({ id }: { id: CharacterId }) => (
  <Picture art={portraitOf(id)} width={72} className="portrait" />
);

/** A property's colour, or the picture of one that has none. */
export function Swatch({ space }: { space: number }) {
  const region = groupOf(space);
  if (region) return <i className="swatch" style={{ background: css(REGION_COLOURS[region]) }} />;
  const ship = STARSHIP_ART[space];
  return <Drawing shapes={ship ? shipArt(ship) : (SPACE_ART.utility ?? [])} className="swatch" />;
}

export const PropertyName = ({ space }: { space: number }) => (
  <span className="property-name">
    <Swatch space={space} />
    {spaceName(space)}
  </span>
);
