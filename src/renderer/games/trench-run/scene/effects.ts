// What the event being played adds to the table, apart from the moving ship.
import type { Point } from '@shared/geometry/plane';
import type { TrenchEvent } from '@shared/trench-run/events';
import { BOMB_SIZE, PORT, PRIMARY, RANGE_BAND } from '@shared/trench-run/table';
import { millimetres } from '@shared/words';
import { between, dashed, through } from '../../../table/pen';
import { scatter } from '../../../table/scatter';
import { COLOURS } from '../../../table/palette';
import { easeInOut } from '../../../table/tween';
import { DIFFICULTY_COLOURS } from '../art';
import { findShip } from '../state';
import { drawArc } from './arcs';
import { drawBomb } from './bombs';
import { pointOf, slotSpot, type Frame } from './frame';
import { drawMeasuredLine, lineOnScreen } from './measurements';
import { drawGhost, drawTemplate } from './previews';

type AttackEvent = Extract<TrenchEvent, { attack: unknown }>;

function pulse({ layers, progress }: Frame, at: Point | null, colour: number, radius: number): void {
  if (at)
    layers.effects.pen
      .circle(at.x, at.y, radius * (0.5 + progress))
      .stroke({ color: colour, width: 2.5, alpha: 1 - progress });
}

function explode(frame: Frame, at: Point | null, radius: number): void {
  if (!at) return;
  const { pen } = frame.layers.effects;
  const { progress } = frame;
  pen.circle(at.x, at.y, radius * progress).fill({ color: 0xffb066, alpha: 0.75 * (1 - progress) });
  pen.circle(at.x, at.y, radius * progress * 0.55).fill({ color: 0xffffff, alpha: 0.9 * (1 - progress) });
  for (let spark = 0; spark < 14; spark++) {
    const [angle, reach] = [scatter(spark, 1) * Math.PI * 2, radius * (0.8 + scatter(spark, 2)) * progress];
    pen
      .circle(at.x + Math.cos(angle) * reach, at.y + Math.sin(angle) * reach, 1.5 + radius / 200)
      .fill({ color: COLOURS.gold, alpha: 1 - progress });
  }
}

function drawAttack(frame: Frame, event: AttackEvent): void {
  const { attack } = event;
  const attacker = findShip(frame.update.view, attack.attacker);
  const line = lineOnScreen(frame, attack.span, attack.attacker, attack.target);
  if (!attacker || !line) return;
  if (attacker.pose && attack.span) drawArc(frame, attacker, attacker.pose, 'attacker', 0.7, attack.weapon);
  const length = attack.span ? ` · ${millimetres(attack.span.length)}` : '';
  drawMeasuredLine(frame, line, `Range ${attack.range}${length}`, false);

  if (event.type === 'attackDeclared') {
    const color =
      attack.weapon !== PRIMARY ? COLOURS.port : attacker.side === 'rebels' ? COLOURS.danger : COLOURS.green;
    const head = (frame.progress * 2) % 1;
    const bolt = [between(...line, Math.max(0, head - 0.3)), between(...line, head)];
    through(frame.layers.effects.pen, bolt).stroke({ color, width: 4, cap: 'round' });
  }
  if (event.type === 'attackResolved' && attack.outcome?.landed) explode(frame, pointOf(frame, attack.target), 16);
}

function drawBlast(frame: Frame, { bomb, caught }: Extract<TrenchEvent, { type: 'bombExploded' }>): void {
  const reach = BOMB_SIZE[bomb.card] / 2 + (bomb.card === 'seismiccharges' ? RANGE_BAND : 20);
  explode(frame, frame.camera.toScreen(bomb.pose), reach * frame.camera.scale);
  for (const id of caught) pulse(frame, pointOf(frame, id), COLOURS.danger, 22);
}

export function drawEffects(frame: Frame): void {
  const { event, update } = frame;
  if (!event) return;
  if ('attack' in event) return drawAttack(frame, event);
  if (event.type === 'bombExploded') return drawBlast(frame, event);
  if (event.type === 'gameEnded' && event.result.winner === 'rebels') {
    return explode(frame, frame.camera.toScreen(update.view.map.port), frame.size.width * 1.3);
  }
  const ship = 'ship' in event ? findShip(update.view, event.ship) : undefined;
  if (!ship) return;
  const at = pointOf(frame, ship.id);
  switch (event.type) {
    case 'moved':
      return drawTemplate(frame, event.template, DIFFICULTY_COLOURS[event.difficulty ?? 'white'], 0.45);
    case 'bombDropped': {
      const place = between(ship.pose ?? event.bomb.pose, event.bomb.pose, easeInOut(frame.progress));
      return drawBomb(frame, 'bomb', { ...event.bomb, pose: { ...event.bomb.pose, ...place } });
    }
    case 'leftTrench':
      return drawGhost(frame, `landing:${ship.id}`, ship, event.to, COLOURS[ship.side], 0.35);
    case 'crashed':
      return explode(frame, slotSpot(frame, ship, event.slot), 30);
    case 'destroyed':
      return explode(frame, at, 36);
    case 'shieldsChanged':
      return pulse(frame, at, COLOURS.shield, 22);
    case 'cardDealt':
      return pulse(frame, at, COLOURS.danger, 22);
    case 'locked': {
      const line = lineOnScreen(frame, null, ship.id, event.target);
      if (line) dashed(frame.layers.effects.pen, line, 3).stroke({ color: COLOURS.port, width: 1.5 });
      return pulse(frame, pointOf(frame, event.target), COLOURS.port, event.target === PORT ? 12 : 20);
    }
  }
}
