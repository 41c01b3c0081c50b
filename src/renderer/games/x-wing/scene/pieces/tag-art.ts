// A ship's tag: its number, name, shields, hull and tokens, and who has a lock on it. Lengths are pixels at a text scale of 1.
import { hullLeft } from '@shared/x-wing/condition';
import type { ShipView, View } from '@shared/x-wing/view';
import type { Art } from '../../../../table/art';
import type { Size } from '../../../../table/camera';
import type { Painter } from '../../../../table/painter';
import { COLOURS, css } from '../../../../table/palette';
import { badgeArt, tokenArt, tokensOn } from '../../art';
import { artOf, fitted, picture, row, stacked, words, type Part } from './tag-parts';

export interface TagFacts {
  view: View;
  ship: ShipView;
  hasActed: boolean;
  isInFocus: boolean;
  /** It acts or is attacked, so its tag says who it is wherever there is room. */
  isNamed: boolean;
}

const HULL = 0xf3e9c6;
const PLATE = '#0a0f18e8';
/** Beside a narrower base, a name would dwarf its ship. */
const LEAST_NAMED_BASE = 26;

/** A shield is round and hull is square. What is lost is hollow. */
const pip = (isShield: boolean, isLeft: boolean, size: number): Part => ({
  key: `${Number(isShield)}${Number(isLeft)}${size}`,
  width: size,
  paint(painter) {
    const [colour, lost] = isShield ? [COLOURS.shield, css(COLOURS.shield, 0.45)] : [HULL, css(COLOURS.danger)];
    const corners = isShield ? size : size / 6;
    if (isLeft) painter.box(0, -size / 2, size, size, corners, colour);
    else painter.box(0.5, 0.5 - size / 2, size - 1, size - 1, corners, null, lost);
  },
});

function pipsOf(ship: ShipView, size: number): Part[][] {
  const pips = (isShield: boolean, left: number, most: number) =>
    Array.from({ length: most }, (_, place) => pip(isShield, place < left, size));
  return [pips(true, ship.shields, ship.maxShields), pips(false, hullLeft(ship), ship.hull)];
}

const healthInLine = (ship: ShipView, size: number) => row(pipsOf(ship, size).flat(), 1);

const healthInRows = (ship: ShipView, size: number) =>
  stacked(
    pipsOf(ship, size).flatMap((pips) => (pips.length > 0 ? [row(pips, 1)] : [])),
    size + 1,
  );

function badge({ view, ship, hasActed }: TagFacts, size: number): Part {
  const plain = picture(badgeArt(view.seats, ship.seat, ship.number), size);
  if (!hasActed) return plain;
  return {
    ...plain,
    key: `${plain.key}|acted`,
    paint(painter) {
      plain.paint(painter);
      painter.at({ x: size * 0.84, y: -size * 0.32, scale: size / 20 }, () => {
        painter.disc(0, 0, 3.6, COLOURS.text, COLOURS.ink, 0.8);
        painter.path('M-2 0l1.5 1.6l2.5 -3.1', null, COLOURS.ink, 1.2);
      });
    },
  };
}

/** A lock on this piece, with the numbers of the ships that hold one. */
function lockedBy(view: View, target: string, size: number): Part[] {
  const holders = view.ships.filter(({ locks }) => locks.includes(target)).map(({ number }) => number);
  if (holders.length === 0) return [];
  const numbers = words(`${holders.slice(0, 3).join(' ')}${holders.length > 3 ? '+' : ''}`, size * 0.72, COLOURS.text);
  const inside = row([picture(tokenArt('lock'), size), numbers], 1);
  const width = inside.width + size / 4;
  const paint = (painter: Painter) => {
    painter.box(0.5, 0.5 - size / 2, width - 1, size - 1, size, 0x4a1238, COLOURS.port);
    inside.paint(painter);
  };
  return [{ key: `locked|${inside.key}`, width, paint }];
}

function tokens({ view, ship }: TagFacts, size: number, without?: string): Part[] {
  const held = tokensOn(ship).flatMap(([kind, amount]) => {
    const count = amount > 1 ? [words(String(amount), Math.max(8, size * 0.7), COLOURS.text)] : [];
    return kind === without ? [] : [row([picture(tokenArt(kind), size), ...count], 0)];
  });
  return [...held, ...lockedBy(view, ship.id, size)];
}

function onPlate({ ship, isInFocus }: TagFacts, inside: Part, height: number): Part {
  const width = Math.ceil(inside.width + height / 4);
  const edge = isInFocus ? css(COLOURS.gold) : css(COLOURS[ship.side], 0.45);
  return {
    key: `${edge}|${inside.key}`,
    width,
    paint(painter) {
      painter.box(0.5, 0.5 - height / 2, width - 1, height - 1, height / 3.5, PLATE, edge);
      inside.paint(painter);
    },
  };
}

/**
 * A ship's tags, from the one that says least, with one for each of `names`. Beyond the first two, it has only those
 * whose plate is smaller than its base, which is `base` pixels wide, unless it is to be named.
 */
export function tagStages(facts: TagFacts, names: string[], base: number, scale: number): Art[] {
  const { ship, isInFocus, isNamed } = facts;
  const named = (name: string) =>
    stacked([words(name, 10.5, isInFocus ? COLOURS.gold : COLOURS.text, 96), healthInLine(ship, 5)], 10);
  const plates = [
    { height: 14, chip: 11, inside: healthInRows(ship, 3) },
    { height: 18, chip: 15, inside: healthInRows(ship, 5) },
    ...names.map((name) => ({ height: 23, chip: 17, inside: named(name) })),
  ].flatMap(({ height, chip, inside }, stage) => {
    const plate = onPlate(facts, row([badge(facts, Math.min(height, 21)), inside], stage === 0 ? 1 : 2), height);
    const fits = plate.width * height * scale ** 2 < base ** 2 || (isNamed && base >= LEAST_NAMED_BASE * scale);
    // The trench's board has all that there is to say of a ship in the trench, and a bare number marks it as lower.
    if (ship.slot) return isNamed ? [artOf(plate, height, scale)] : [];
    return stage === 0 || fits ? [artOf(row([plate, ...tokens(facts, chip)], 1), height, scale)] : [];
  });
  return [artOf(badge(facts, 14), 14, ship.slot ? scale : Math.min(scale, base / 20)), ...plates];
}

/** In smaller type if it must be, and then cut short, since squeezed letters cannot be read. */
function nameWithin(name: string, colour: number, room: number): Part[] {
  if (words(name, 11, colour).width <= room) return [words(name, 11, colour)];
  const tries = [name, `${name.slice(0, 4)}.`, `${name.slice(0, 3)}.`];
  const found = tries.find((text) => words(text, 9, colour).width <= room * 1.2);
  return found ? [words(found, 9, colour, room)] : [];
}

/** A shot's line passes behind it. */
const backed = (part: Part, height: number): Part => ({
  ...part,
  paint(painter) {
    painter.box(0, -height / 2, part.width + 1, height, 2, '#0d131e');
    part.paint(painter);
  },
});

/** For the room beside a ship on the trench's board. Stay on Target tokens show as the dice that they add. */
export function slotTag(facts: TagFacts, name: string, room: Size, scale: number): Art {
  const { ship, isInFocus } = facts;
  const [width, height] = [room.width / scale, room.height / scale];
  const { stayOnTarget } = ship.tokens;
  const dice = stayOnTarget > 0 ? [words(`+${stayOnTarget}`, 11, COLOURS.gold)] : [];
  const colour = isInFocus ? COLOURS.gold : COLOURS[ship.side];
  const title = nameWithin(name, colour, width);
  const isOneLine = row([...title, ...dice], 2).width <= width;
  const held = [...(isOneLine ? [] : dice), ...tokens(facts, 12, 'stayOnTarget')];
  const lines = [
    row(isOneLine ? [...title, ...dice] : title, 2),
    backed(healthInLine(ship, 5), 7),
    ...(held.length > 0 ? [row(held, 1)] : []),
  ];
  const pitch = Math.min(12, (height - 12) / (lines.length - 1));
  return artOf(
    stacked(
      lines.map((line) => fitted(line, width)),
      pitch,
    ),
    height,
    scale,
  );
}

export const slotBadge = (facts: TagFacts, scale: number): Art => artOf(badge(facts, 14), 14, scale);

/** Null while no ship has a lock on the port. */
export function lockTag(view: View, target: string, scale: number): Art | null {
  const [part] = lockedBy(view, target, 15);
  return part ? artOf(part, 15, scale) : null;
}
