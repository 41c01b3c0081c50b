// Which sound each event makes, when and where. Times are shares of the event's length, so they keep to its picture.
import { clamp, type Point } from '@shared/geometry/plane';
import type { XWingEvent } from '@shared/x-wing/events';
import { lastRound } from '@shared/x-wing/mission';
import { PORT, isTurret, type Attack, type ShipId, type Slot } from '@shared/x-wing/table';
import { portOf, slotPose } from '@shared/x-wing/trench';
import type { XWingTypes } from '@shared/x-wing/types';
import type { View } from '@shared/x-wing/view';
import { GUNS, boom, card, dice, volley, whoosh } from '../../ui/sound-effects';
import {
  after,
  low,
  placed,
  saw,
  scaled,
  tone,
  type Moment,
  type Place,
  type Sound,
  type Soundtrack,
} from '../../ui/sounds';
import { getsThrough, projectileOf } from './art';
import { BED, SOUNDS, engine, lift } from './sound-effects';
import { BEATS, BOUNCES, CUES, durationOf, finaleOf } from './timing';

/** A gun fires one bolt for each red die, this share of the event apart. */
const BOLT_GAP = 0.05;
/** In seconds: an engine is still heard after its ship has stopped, and the lift runs on into the next event. */
const [ENGINE_TAIL, LIFT_TAIL] = [0.25, 0.7];

const shipIn = (view: View, id: ShipId) => [...view.ships, ...view.turrets].find((ship) => ship.id === id);

const onSurface = ({ map }: View, { x }: Point): Place => ({ across: x / map.width, room: 'open' });
const inTrench = (view: View, point: Point): Place => ({ ...onSurface(view, point), room: 'trench' });

function placeOf(view: View, id: ShipId, slot?: Slot): Place {
  if (id === PORT) return inTrench(view, portOf(view.map));
  const ship = shipIn(view, id);
  const held = slot ?? ship?.slot;
  if (ship && held) return inTrench(view, slotPose(view.map, ship.side, held));
  return ship?.pose ? onSurface(view, ship.pose) : { across: 0.5, room: 'open' };
}

function shot(attack: Attack, { view, seconds }: Moment<View>): Sound {
  const [attacker, projectile] = [shipIn(view, attack.attacker), projectileOf(attack)];
  if (!attacker) return [];
  const [from, to] = [placeOf(view, attack.attacker), placeOf(view, attack.target)];
  const times = attack.dice.red.map((_, bolt) => bolt * BOLT_GAP * seconds);
  const guns = isTurret(attacker)
    ? volley(SOUNDS.turbolaser, [0, seconds / 5])
    : volley(GUNS[view.factions[attacker.side]], times);
  const fired = projectile === 'laser' ? placed(guns, from) : placed(SOUNDS[projectile], from, to);
  const struck = { laser: SOUNDS.impact, ion: SOUNDS.crackle, warhead: boom(0.7, 0.7) }[projectile];
  const [hit, missed] = attack.target === PORT ? [SOUNDS.portHit, SOUNDS.portMissed] : [struck, SOUNDS.miss];
  // Only a critical hit goes down the port (TR-40).
  const strikes = attack.target === PORT ? Boolean(attack.outcome?.crits) : getsThrough(attack);
  return [
    ...after(BEATS.fire * seconds, ...fired),
    ...after(BEATS.impact * seconds, ...placed(strikes ? hit : missed, to)),
  ];
}

/** The run down the trench, the torpedo down the shaft, the reactor's rising groan, and the blast. */
function destruction(seconds: number): Sound {
  const cue = (name: keyof typeof CUES) => CUES[name] * seconds;
  const [mouth, port]: [Place, Place] = [
    { across: 0.15, room: 'trench' },
    { across: 0.6, room: 'trench' },
  ];
  const groan = cue('blast') - cue('home');
  return [
    ...placed(engine('xwing', 3, cue('home')), mouth, port),
    ...after(cue('fire'), ...placed(SOUNDS.warhead, mouth, port)),
    ...after(cue('enter'), ...placed([tone([620, 90], 0.8, 0.16, { wobble: [12, 80] })], port)),
    ...after(cue('home'), saw([36, 110], groan, 0.12, { filter: low([120, 900], 8), swell: [0.85, 0.92] })),
    ...after(cue('home'), ...lift(2, groan)),
    ...after(cue('blast'), ...boom(3, 0.85), ...whoosh([4000, 900, 200], 2.2, 0.4)),
    ...after(cue('title'), ...SOUNDS.triumph),
  ];
}

function soundOf(event: XWingEvent, moment: Moment<View>): Sound {
  const { view, seconds, isStill } = moment;
  if (event.type === 'gameEnded') {
    const finale = finaleOf(event.result);
    // With reduced motion a finale is one picture.
    if (finale === 'destroyed' && !isStill) return destruction(seconds);
    const { winner } = event.result;
    return winner === 'draw' ? SOUNDS.drawn : view.factions[winner] === 'imperials' ? SOUNDS.held : SOUNDS.triumph;
  }
  if (event.type === 'roundEnded') return SOUNDS.round;
  if (event.type === 'bombExploded') {
    return placed(event.bomb.card === 'seismiccharges' ? SOUNDS.seismic : boom(0.9), onSurface(view, event.bomb.pose));
  }
  const roll = (count: number) => {
    const shares = BOUNCES.map((time) => time / BOUNCES[2]);
    return dice(count, (seconds * BOUNCES[2]) / durationOf(event), shares);
  };
  if (event.type === 'initiativeRolled') return roll(1);
  if (event.type === 'initiativeTaken') return SOUNDS.initiative;
  if (event.type === 'asteroidPlaced') return placed(SOUNDS.rock, onSurface(view, event.asteroid.pose));
  if (event.type === 'asteroidsCleared') return SOUNDS.sweep;
  if (event.type === 'edgeTaken') return event.degrees && !isStill ? SOUNDS.sweep : SOUNDS.token;
  if (!('ship' in event)) return [];

  const here = (sound: Sound) => placed(sound, placeOf(view, event.ship));
  const fly = (speed: number, to: Place, climb = 1) => {
    const sound = engine(shipIn(view, event.ship)?.chassis ?? '', speed, seconds + ENGINE_TAIL, climb);
    return placed(sound, placeOf(view, event.ship), to);
  };
  const liftFor = ({ target }: Attack, stage: number) => (target === PORT ? lift(stage, seconds + LIFT_TAIL) : []);
  switch (event.type) {
    case 'moved': {
      const end = onSurface(view, event.to);
      return [...fly(event.speed, end), ...(event.bumped ? after(seconds * 0.9, ...placed(SOUNDS.hull, end)) : [])];
    }
    case 'barrelRolled':
      return fly(1, onSurface(view, event.to), 1.3);
    case 'enteredTrench':
      return fly(4, placeOf(view, event.ship, event.slot), 0.7);
    case 'advanced':
      return fly(4, placeOf(view, event.ship, event.slot));
    case 'leftTrench':
      return [...fly(3, onSurface(view, event.to), 1.8), ...(event.ejected ? here(SOUNDS.ejection) : [])];
    case 'crashed': {
      const place = placeOf(view, event.ship, event.slot);
      return [...fly(4, place), ...after(BEATS.crash * seconds, ...placed([...SOUNDS.hull, ...boom(0.6, 0.6)], place))];
    }
    case 'locked':
      return placed(SOUNDS.lock, placeOf(view, event.target));
    case 'tokensChanged':
      return here(event.token === 'ion' ? SOUNDS.crackle : SOUNDS.token);
    case 'bombDropped':
      return here(SOUNDS.bomb);
    case 'attackDeclared':
      return [...here(SOUNDS.aim), ...liftFor(event.attack, 0)];
    case 'diceRolled':
      return [...roll(event.attack.dice[event.pool].length), ...liftFor(event.attack, 1)];
    case 'diceChanged':
      return [...roll(1), ...liftFor(event.attack, 2)];
    case 'struckAsteroids':
      return here(SOUNDS.strike);
    case 'escaped':
      return [...fly(5, placeOf(view, event.ship), 2.2), ...here(SOUNDS.away)];
    case 'asteroidRolled':
    case 'dieRolled':
      return roll(1);
    case 'attackResolved':
      return shot(event.attack, moment);
    case 'shieldsChanged':
      return here(event.change > 0 ? SOUNDS.shieldGained : SOUNDS.shieldLost);
    case 'cardDealt':
      return event.card ? [...here(SOUNDS.critical), ...card(seconds / 6)] : here(SOUNDS.hull);
    case 'doomed':
      return here(SOUNDS.alarm);
    case 'destroyed':
      if (event.cause === 'fled') return fly(5, placeOf(view, event.ship), 0.6);
      return here([...scaled(0.6, SOUNDS.crackle), ...after(BEATS.burst * seconds, ...SOUNDS.kill)]);
    default:
      return [];
  }
}

/** It grows as the rounds run out, as a Rebel nears the port, and in space as ships are lost. */
function tensionOf(view: View): number {
  const { round, ships, map } = view;
  const zones = ships.map(({ side, slot }) => (side === 'rebels' && slot ? slot.zone : 0));
  const losses = map.trench ? 0 : ships.filter(({ area }) => area === 'destroyed').length / (ships.length || 1);
  return clamp(
    Math.max(losses, 0.8 * (round / lastRound(view)) ** 2, Math.max(0, ...zones) / (map.trench?.zones ?? 1)),
    0,
    1,
  );
}

export const soundtrack: Soundtrack<XWingTypes> = { soundOf, bed: BED, tensionOf };
