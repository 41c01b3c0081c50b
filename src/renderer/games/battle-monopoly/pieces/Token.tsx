// Characters and properties in a panel. Each has few sizes, which style sheets scale, since every size is encoded anew.
import { groupOf, type Region } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import type { View } from '@shared/battle-monopoly/view';
import type { ReactNode } from 'react';
import { css } from '../../../table/palette';
import { Picture } from '../../../ui/Picture';
import { emblemOf } from '../art/emblems';
import { landscapeOf } from '../art/landscapes';
import { portraitOf } from '../art/portraits';
import { PLAYER_COLOURS, REGION_COLOURS } from '../colours';
import './pieces.css';

export const colourOf = (id: CharacterId): string => css(PLAYER_COLOURS[id]);

export const Token = ({ id }: { id: CharacterId }) => (
  <Picture art={portraitOf(id)} width={40} className="player-token" />
);

export const Portrait = ({ id }: { id: CharacterId }) => (
  <Picture art={portraitOf(id)} width={80} className="player-portrait" />
);

/** A property's colour, or the picture of one that has none. */
export function Swatch({ space }: { space: number }) {
  const region = groupOf(space);
  if (region) return <i className="swatch" style={{ background: css(REGION_COLOURS[region]) }} />;
  return <Picture art={emblemOf(space)} width={40} className="swatch" />;
}

const Banded = ({ region, children }: { region: Region; children: ReactNode }) => (
  <span className="banded" style={{ '--band': css(REGION_COLOURS[region]) }}>
    {children}
  </span>
);

/** The landscape of a property's region, or the picture of one that has none. A whole list needs only a few of these. */
export function Vista({ space }: { space: number }) {
  const region = groupOf(space);
  if (!region) return <Picture art={emblemOf(space)} width={40} className="vista alone" />;
  return (
    <Banded region={region}>
      <Picture art={landscapeOf(region, 72, 44)} width={72} className="vista" />
    </Banded>
  );
}

/** The same, larger and with the lot's own landmark. */
export function DeedPicture({ space }: { space: number }) {
  const region = groupOf(space);
  if (!region) return <Picture art={emblemOf(space)} width={64} className="vista alone" />;
  return (
    <Banded region={region}>
      <Picture art={landscapeOf(region, 102, 60, space)} width={102} className="vista" />
    </Banded>
  );
}

export const PropertyName = ({ view, space }: { view: View; space: number }) => (
  <span className="property-name">
    <Vista space={space} />
    <bdi>{spaceName(view, space)}</bdi>
  </span>
);
