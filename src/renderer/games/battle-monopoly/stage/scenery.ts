// The stage's backdrop: a region's country out of focus, and in front of it the landmark of one space.
import { spaceAt, type Region } from '@shared/battle-monopoly/board';
import { bitmapOf, type Art } from '../../../table/art';
import { modelOf } from '../../../table/models';
import type { Colour, Painter } from '../../../table/painter';
import { css } from '../../../table/palette';
import { paintLandmark } from '../art/landmarks';
import { landscapeOf } from '../art/landscapes';
import { STARSHIP_ART } from '../art/ships';

/** In pixels. Each country is painted once at this size, and cropped to the stage's shape. */
const COUNTRY = { width: 440, height: 400 };

/** From the top down. It is darkest where words lie over it, and a battle's fleets need it dim throughout. */
const SHADES = {
  calm: [0.8, 0.36, 0.14, 0.36, 0.7, 0.88].map((depth) => css(0x05070e, depth)),
  grim: [0.88, 0.72, 0.66, 0.76, 0.88, 0.94].map((depth) => css(0x16060c, depth)),
};

const kept = new Map<string, ImageBitmap>();

function keptBitmap(art: Art): ImageBitmap {
  const bitmap = kept.get(art.key) ?? bitmapOf(art, 1);
  kept.set(art.key, bitmap);
  return bitmap;
}

const countryOf = (region: Region | null) => keptBitmap(landscapeOf(region, COUNTRY.width, COUNTRY.height));

/** A narrow strip, which is quicker to stretch than a gradient is to paint. */
const stripOf = (colours: Colour[]) =>
  keptBitmap({
    key: colours.join(),
    width: 2,
    height: 1024,
    paint: (painter) => painter.box(-1, -512, 2, 1024, 0, painter.linear(0, -512, 0, 512, ...colours)),
  });

const passingShip = (ship: string) =>
  keptBitmap({
    key: ship,
    width: 220,
    height: 220,
    paint(painter) {
      const model = modelOf(ship);
      painter.at({ rotation: -0.6, scale: 176 / model.width, alpha: 0.7 }, () => model.paint(painter));
    },
  });

function paintView(painter: Painter, space: number, width: number, height: number): void {
  const scale = Math.max((width + 2) / COUNTRY.width, (height + 2) / COUNTRY.height);
  const [across, down] = [COUNTRY.width * scale, COUNTRY.height * scale];
  // It is flipped, so that its suns and planets are clear of the landmark, which stands behind the figure.
  painter.with({}, () => {
    painter.context.scale(-1, 1);
    painter.context.drawImage(countryOf(spaceAt(space).region), -across / 2, -down / 2, across, down);
    const unit = Math.min(down * 0.011, width / 58);
    painter.at({ x: width * 0.28, y: down * 0.2, scale: unit }, () => paintLandmark(painter, space));
  });
  const ship = STARSHIP_ART[space];
  const side = height * 0.5;
  if (ship) painter.context.drawImage(passingShip(ship), width * -0.33 - side / 2, height * -0.35, side, side);
}

export const sceneryOf = (space: number, width: number, height: number, isGrim = false): Art => {
  const { region } = spaceAt(space);
  return {
    // Spaces with nothing of their own to show share one picture.
    key: `scenery|${region}|${region || STARSHIP_ART[space] ? space : ''}|${width}|${height}|${isGrim}`,
    width,
    height,
    isOpaque: true,
    paint(painter) {
      const [x, y] = [-width / 2, -height / 2];
      paintView(painter, space, width, height);
      painter.with({ imageSmoothingEnabled: false }, () =>
        painter.context.drawImage(stripOf(SHADES[isGrim ? 'grim' : 'calm']), x, y, width, height),
      );
      painter.box(x - 4, y - 4, width + 8, height + 8, 20, null, 0x070a11, 14);
      painter.box(x + 3.5, y + 3.5, width - 7, height - 7, 13, null, '#ffffff22');
    },
  };
};
