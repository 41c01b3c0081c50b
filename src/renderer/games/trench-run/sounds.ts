import type { TrenchEvent } from '@shared/trench-run/events';
import type { Attack } from '@shared/trench-run/table';
import type { TrenchTypes } from '@shared/trench-run/types';
import type { Soundtrack } from '../../ui/sounds';
import { CARD, DICE, after, boom, chime, chord, knock, noise, reed, tone, zap, type Sound } from '../../ui/sounds';
import { getsThrough, projectileOf } from './art';
import { CUES, FINALE_TIMES, finaleOf } from './timing';

const cue = (name: keyof typeof CUES) => (CUES[name] * FINALE_TIMES.destroyed) / 1000;

const warhead = [noise([500, 2600], 0.4, 0.35, 0.1), tone([190, 420], 0.4, 0.14, 0.05)];
const triumph = [...chord([196, 294, 392, 494], 2), ...after(0.2, ...chime([880, 740, 988], 0.2, 0.9, 0.09))];

export const SOUNDS = {
  flight: [noise([350, 1000], 0.42, 0.5, 0.16), tone([95, 130], 0.42, 0.06, 0.16)],
  dive: [noise([1500, 300], 0.55, 0.45, 0.18), tone([240, 110], 0.55, 0.08, 0.15)],
  climb: [noise([300, 1900], 0.8, 0.35, 0.3), tone([120, 330], 0.8, 0.08, 0.3)],
  lock: chime([988, 988], 0.09, 0.08, 0.16),
  laser: [0, 0.08, 0.16].flatMap((at) => after(at, ...zap(820 - at * 500))),
  ion: [reed([260, 620], 0.35, 0.17), reed([271, 655], 0.35, 0.17)],
  warhead,
  impact: after(0.41, ...boom(0.22, 0.6)),
  change: knock(980),
  shieldLost: [tone([1150, 760], 0.25, 0.14), tone([1730, 1120], 0.2, 0.07)],
  shieldGained: [tone([620, 1040], 0.28, 0.14, 0.05)],
  damage: [...knock(170), noise([900, 250], 0.16, 0.4)],
  explosion: boom(0.75, 0.8),
  destroyed: [
    noise([260, 700], cue('home'), 0.45, 0.7),
    ...after(cue('fire'), ...warhead),
    ...after(cue('enter'), tone([520, 90], 0.7, 0.2)),
    ...after(cue('home'), reed([55, 165], cue('blast') - cue('home') + 0.1, 0.16, 2.1)),
    ...after(cue('blast'), ...boom(2.6, 0.95), noise([3000, 400], 1.8, 0.14, 0.4)),
    ...after(cue('title'), ...triumph),
  ],
  conceded: triumph,
  held: [...chord([110, 165, 220, 262], 2.3), noise([300, 900], 2, 0.3, 1.2)],
} satisfies Record<string, Sound>;

const shot = (attack: Attack): Sound => [
  ...SOUNDS[projectileOf(attack)],
  ...(getsThrough(attack) ? SOUNDS.impact : []),
];

/** `isStill` holds with reduced motion, when a finale is one picture. */
function soundOf(event: TrenchEvent, isStill: boolean): Sound {
  switch (event.type) {
    case 'moved':
    case 'barrelRolled':
    case 'advanced':
      return SOUNDS.flight;
    case 'enteredTrench':
      return SOUNDS.dive;
    case 'leftTrench':
      return SOUNDS.climb;
    case 'locked':
      return SOUNDS.lock;
    case 'diceRolled':
    case 'dieRolled':
      return DICE;
    case 'diceChanged':
    case 'bombDropped':
      return SOUNDS.change;
    case 'attackResolved':
      return shot(event.attack);
    case 'shieldsChanged':
      return event.change > 0 ? SOUNDS.shieldGained : SOUNDS.shieldLost;
    case 'cardDealt':
      return event.card ? CARD : SOUNDS.damage;
    case 'crashed':
      return after(0.28, ...SOUNDS.explosion);
    case 'destroyed':
      return event.cause === 'fled' ? SOUNDS.climb : SOUNDS.explosion;
    case 'bombExploded':
      return SOUNDS.explosion;
    case 'gameEnded': {
      const finale = finaleOf(event.result);
      return isStill && finale === 'destroyed' ? triumph : SOUNDS[finale];
    }
    default:
      return [];
  }
}

export const soundtrack: Soundtrack<TrenchTypes> = { soundOf };
