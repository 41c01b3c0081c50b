// The dice on the table: an attack's two rows beside the shot, and a card's beside its ship.
import type { Point } from '@shared/geometry/plane';
import type { XWingEvent } from '@shared/x-wing/events';
import { isObstructed, uncancelledInWords } from '@shared/x-wing/phrases';
import { PORT, type Attack, type Pool } from '@shared/x-wing/table';
import { capitalised } from '@shared/words';
import { easeOut, within } from '../../../../client/tween';
import { lettering, pill, type Art } from '../../../../table/art';
import { boxAround, centreOf, type Box } from '../../../../table/boxes';
import { COLOURS } from '../../../../table/palette';
import { between, through } from '../../../../table/pen';
import { dieArt } from '../../dice-art';
import { cancellations, facesOf, lyingDice, poolOf, rollerName, type LoneRoll } from '../../latest-dice';
import { decisionOf, previewedOption, shownLog } from '../../state';
import { BEATS, durationOf } from '../../timing';
import { numeralsIn } from '../arcs';
import { pointOf, type Frame } from '../frame';
import { asteroidArt } from '../pieces/asteroid-art';
import { Clearing, captionPlace } from './clearing';
import { RADIUS, glowArt, ringArt } from './light-art';
import { LANDED, lying, thrown, turnedOver, type DiePose } from './throws';

/** In pixels, before the text's scale: the room for one die, and for a line of words. */
const [CELL, CAPTION] = [54, 28];
const LEAST_WIDTH = 190;
/** Dice do not land square. */
const TILTS = [-0.2, 0.14, -0.06, 0.24, 0.02];
const POOLS = ['red', 'green'] as const;

const STRUCK_OUT: Art = {
  key: 'struck-out',
  width: 44,
  height: 44,
  paint(painter) {
    painter.context.lineCap = 'round';
    painter.path('M-13-13 13 13M13-13-13 13', null, COLOURS.ink, 6);
    painter.path('M-13-13 13 13M13-13-13 13', null, COLOURS.text, 2.6);
  },
};

const clearings = { attack: new Clearing(), card: new Clearing() };

interface Tray {
  box: Box;
  cell: number;
  rows: number[];
  placeOf: (row: number, die: number) => Point;
}

/** `rows` are the numbers of dice. There is a line for words above them and below. */
function trayFor(frame: Frame, clearing: Clearing, key: unknown, about: Point, rows: number[], spared?: Box[]): Tray {
  const { textScale, camera, taken } = frame;
  const longest = Math.max(...rows);
  // On a phone a full-sized tray would hide both ships.
  const room = textScale * (frame.board.isCompact ? 0.62 : 1);
  const cell = Math.min(CELL * room, (camera.viewport.width * 0.6) / longest);
  const [width, caption] = [Math.max(LEAST_WIDTH * room, longest * cell), CAPTION * textScale];
  const box = clearing.claim(
    key,
    { width, height: rows.length * cell + caption * 2 },
    about,
    camera.viewport,
    taken,
    spared,
  );
  const placeOf = (row: number, die: number) => ({
    x: box.x + width / 2 + (die - ((rows[row] ?? 0) - 1) / 2) * cell,
    y: box.y + caption + (row + 0.5 + ((die + row) % 2 ? 0.04 : -0.04)) * cell,
  });
  return { box, cell, rows, placeOf };
}

/** In a crowd the tray may have had to lie over a piece, and its words must not. */
function caption(frame: Frame, { box, cell, rows }: Tray, edge: 'top' | 'bottom', art: Art, alpha = 1): void {
  const [line, { x }] = [CAPTION * frame.textScale, centreOf(box)];
  const [y, row] = edge === 'top' ? [box.y + line / 2 + 2, 0] : [box.y + box.height - line / 2, rows.length - 1];
  const home = boxAround({ x, y }, art.width, Math.min(art.height, line));
  const dice = boxAround({ x, y: box.y + line + (row + 0.5) * cell }, (rows[row] ?? 0) * cell, cell);
  const others = [...frame.taken.filter((other) => other !== box), ...(numeralsIn(frame) ?? [])];
  const place = captionPlace(home, dice, box, frame.camera.viewport, others);
  if (!place) return;
  frame.taken.push(place);
  frame.layers.overlay.put(art, { ...centreOf(place), alpha, name: `dice:${edge}` });
}

const words = ({ textScale }: Frame, { box }: Tray, text: string) =>
  lettering(text, { size: 13 * textScale, colour: COLOURS.text, weight: 700, isOutlined: true, room: box.width });

function putDie({ layers }: Frame, { cell }: Tray, pool: Pool, die: number, pose: DiePose, alpha = 1): void {
  const { x, y, face, height, step, spin } = pose;
  const [scale, fall] = [cell / 44, cell * (0.09 + height * 0.3)];
  if (face)
    layers.dice.put(glowArt(0), { x: x + fall * 0.7, y: y + fall, scale: scale * 1.9, alpha: 1 - height * 0.6 });
  layers.dice.put(dieArt(pool, face, step), {
    x,
    y: y - height * cell * 0.5,
    scale: scale * (1 + height * 0.4),
    rotation: face ? spin + (TILTS[(die + (pool === 'red' ? 0 : 3)) % TILTS.length] ?? 0) : 0,
    alpha,
    name: `die:${pool}:${die}`,
  });
}

const timeIn = ({ event, progress }: Frame) => (event ? progress * durationOf(event) : 0);

/** Null for a die that the event being played leaves alone. */
function movingDie(frame: Frame, attack: Attack, before: Attack | undefined, pool: Pool, die: number, at: Point) {
  const { event } = frame;
  const [now, was] = [attack.dice[pool][die], before?.dice[pool][die]];
  if ((event?.type !== 'diceRolled' && event?.type !== 'diceChanged') || event.pool !== pool || !now) return null;
  if (event.type === 'diceRolled') return thrown(pointOf(frame, event.ship) ?? at, at, now.face, timeIn(frame), die);
  if (now.rerolled && !was?.rerolled) return thrown(at, at, now.face, timeIn(frame), die);
  return now.face === was?.face ? null : turnedOver(at, was?.face ?? null, now.face, timeIn(frame));
}

function outcomeOf(attack: Attack, isEvaded: boolean): [words: string, colour: number] {
  if (attack.target === PORT)
    return attack.outcome?.crits ? ['A crit: it goes in!', COLOURS.port] : ['No crit: the port holds', COLOURS.text];
  const results = uncancelledInWords(attack);
  if (results) return [results, COLOURS.gold];
  return isEvaded ? ['Evaded', COLOURS.green] : ['Missed', COLOURS.text];
}

/** Each evade darts at the result that it cancels, and both are struck out. What still counts is lit. */
function drawResolved(frame: Frame, tray: Tray, attack: Attack): void {
  const { dice } = frame.layers;
  const progress = frame.event?.type === 'attackResolved' ? frame.progress : 1;
  const [dart, struck] = [within(progress, 0, BEATS.cancel) ** 2, within(progress, BEATS.cancel, BEATS.fire + 0.06)];
  const pairs = cancellations(attack);
  POOLS.forEach((pool, row) =>
    attack.dice[pool].forEach(({ face }, die) => {
      const [home, pair] = [tray.placeOf(row, die), pairs.find((cancelled) => cancelled[pool] === die)];
      const partner = pair && pool === 'green' ? tray.placeOf(0, pair.red) : home;
      const at = between(home, partner, (dart - easeOut(struck)) * 0.62);
      const counts = !pair && (face === 'hit' || face === 'crit');
      if (counts) dice.put(glowArt(COLOURS.gold), { ...at, scale: tray.cell / RADIUS, alpha: struck });
      putDie(frame, tray, pool, die, lying(at, face), counts ? 1 : 1 - struck * 0.5);
      if (pair) dice.put(STRUCK_OUT, { ...at, scale: tray.cell / 50, alpha: struck, name: `cancelled:${pool}:${die}` });
      if (partner !== home)
        through(dice.pen, [home, partner]).stroke({ color: COLOURS.green, width: 3, alpha: struck });
    }),
  );
  const outcome = pill(...outcomeOf(attack, pairs.length > 0), 14 * frame.textScale);
  caption(frame, tray, 'bottom', outcome, within(progress, BEATS.fire, BEATS.fire + 0.1));
}

const sourceName = ({ update }: Frame, source: string) =>
  update.aids.cards[source]?.name ?? capitalised(source.replaceAll('-', ' '));

/** The last of the defender's dice wears the asteroid that earned it. */
function markExtraDie({ layers }: Frame, { cell, rows, placeOf }: Tray): void {
  const [{ x, y }, art] = [placeOf(1, (rows[1] ?? 1) - 1), asteroidArt(1)];
  const at = { x: x + cell * 0.36, y: y + cell * 0.26 };
  layers.overlay.put(art, { ...at, scale: (cell * 0.48) / art.width, lift: 2, name: 'die:obstructed' });
}

/** `about` is the middle of the line of fire. */
export function drawAttackDice(frame: Frame, attack: Attack, about: Point, spared: Box[]): void {
  const { event, update, textScale } = frame;
  const { before, isResolved } = lyingDice(shownLog());
  const faces = POOLS.map((pool) => facesOf(attack, pool));
  const key = [update.view.round, attack.attacker, attack.target, attack.nth].join();
  const rows = faces.map(({ length }) => length);
  const tray = trayFor(frame, clearings.attack, key, about, rows, spared);
  const label = (pool: Pool, usual: string) =>
    event?.type === 'diceChanged' && event.pool === pool
      ? pill(sourceName(frame, event.source), COLOURS.gold, 12 * textScale)
      : words(frame, tray, usual);
  caption(frame, tray, 'top', label('red', `${rollerName(update.view, attack.attacker)} attacks`));
  if (isObstructed(attack)) markExtraDie(frame, tray);
  if (isResolved) return drawResolved(frame, tray, attack);

  const defence = isObstructed(attack) ? 'defends, +1 obstructed' : faces[1]?.length ? 'defends' : 'has no dice';
  caption(frame, tray, 'bottom', label('green', `${rollerName(update.view, attack.target)} ${defence}`));
  const picked = previewedOption(frame.ui)?.dice ?? [];
  POOLS.forEach((pool, row) =>
    faces[row]?.forEach((face, die) => {
      const at = tray.placeOf(row, die);
      const moving = movingDie(frame, attack, before, pool, die, at);
      const isPicked = decisionOf(update)?.pool === pool && picked.includes(die);
      // A die that has just been changed is ringed too, which is all that shows with reduced motion.
      if (isPicked || (moving && event?.type === 'diceChanged'))
        frame.layers.dice.put(ringArt(COLOURS.gold), {
          ...at,
          scale: (tray.cell * 0.6) / RADIUS,
          name: `picked:${pool}:${die}`,
        });
      putDie(frame, tray, pool, die, moving ?? lying(at, face), face ? 1 : 0.75);
    }),
  );
}

interface LoneDice {
  /** The events that have rolled them so far. The last is being played, and the rest lie where they fell. */
  rolls: LoneRoll[];
  from: Point;
  /** They land as near to this as there is room. */
  about: Point;
  title: string;
  outcome: string;
}

export function drawLoneDice(frame: Frame, { rolls, from, about, title, outcome }: LoneDice): void {
  const tray = trayFor(frame, clearings.card, rolls[0], about, [rolls.length]);
  const time = timeIn(frame);
  rolls.forEach((roll, die) => {
    const at = tray.placeOf(0, die);
    const pose = die < rolls.length - 1 ? lying(at, roll.face) : thrown(from, at, roll.face, time, die);
    putDie(frame, tray, poolOf(roll), die, pose);
  });
  caption(frame, tray, 'top', words(frame, tray, title));
  if (time >= LANDED) caption(frame, tray, 'bottom', pill(outcome, COLOURS.gold, 13 * frame.textScale));
}

/** A mine rolls several dice, in an event each. */
export function drawCardDice(frame: Frame, event: Extract<XWingEvent, { type: 'dieRolled' }>): void {
  const [from, log] = [pointOf(frame, event.ship), shownLog()];
  const isOfRoll = (other: XWingEvent) =>
    other.type === 'dieRolled' && other.card === event.card && other.ship === event.ship;
  const rolls = log
    .slice(log.findLastIndex((other) => !isOfRoll(other)) + 1)
    .filter((other) => other.type === 'dieRolled');
  const title = sourceName(frame, event.card);
  if (from) drawLoneDice(frame, { rolls, from, about: from, title, outcome: capitalised(event.face) });
}
