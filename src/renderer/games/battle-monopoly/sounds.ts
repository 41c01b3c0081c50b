import type { Fleet, MonopolyEvent } from '@shared/battle-monopoly/events';
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import type { Soundtrack } from '../../ui/sounds';
import { CARD, DICE, after, boom, chime, chord, knock, noise, reed, tone, zap, type Sound } from '../../ui/sounds';
import { walkingTime } from './timing';

/** More would run together into a buzz. */
const MOST_FOOTSTEPS = 12;

export const SOUNDS = {
  step: knock(420, 0.8),
  jump: [noise([400, 2200], 0.55, 0.3, 0.25), tone([220, 520], 0.55, 0.08, 0.25)],
  coins: chime([1397, 1760], 0.06, 0.16, 0.12),
  deed: [...knock(240), ...after(0.09, ...knock(320, 0.8))],
  ability: chime([587, 880], 0.07, 0.3, 0.14),
  jailed: [...knock(150), reed(185, 0.45, 0.15), reed(262, 0.35, 0.1)],
  alarm: [0, 0.24].flatMap((at) => after(at, reed([220, 277], 0.22, 0.24, 0.03))),
  volley: [0.65, 0.8, 0.95, 1.1].flatMap((at, bolt) => after(at, ...zap(bolt % 2 ? 620 : 820))),
  losses: after(1.25, ...boom(0.55, 0.7)),
  bankrupt: chime([392, 311, 233], 0.2, 0.55, 0.16),
  victory: [...chord([175, 262, 349, 440], 2), ...after(0.3, ...chime([1047, 880, 1175, 1397], 0.14, 0.6, 0.08))],
} satisfies Record<string, Sound>;

const hasLosses = ({ lost }: Fleet) => lost.fighters + lost.capitals > 0;

function footsteps(steps: number): Sound {
  const heard = Math.min(Math.abs(steps), MOST_FOOTSTEPS);
  const gap = walkingTime(steps) / 1000 / heard;
  return Array.from({ length: heard }, (_, step) => after((step + 0.9) * gap, ...SOUNDS.step)).flat();
}

/** `isStill` holds with reduced motion, when a token is set down once. */
function soundOf(event: MonopolyEvent, isStill: boolean): Sound {
  switch (event.type) {
    case 'orderRolled':
    case 'rolled':
    case 'fought':
      return DICE;
    case 'moved':
      return isStill ? SOUNDS.step : event.steps === 0 ? SOUNDS.jump : footsteps(event.steps);
    case 'paid':
      return SOUNDS.coins;
    case 'deedsChanged':
    case 'traded':
      return SOUNDS.deed;
    case 'cardDrawn':
      return CARD;
    case 'abilityUsed':
    case 'freed':
      return SOUNDS.ability;
    case 'jailed':
      return SOUNDS.jailed;
    case 'battleBegan':
      return SOUNDS.alarm;
    case 'exchanged':
      return [...DICE, ...SOUNDS.volley, ...([event.attack, event.defence].some(hasLosses) ? SOUNDS.losses : [])];
    case 'bankrupt':
      return SOUNDS.bankrupt;
    case 'gameEnded':
      return SOUNDS.victory;
    default:
      return [];
  }
}

export const soundtrack: Soundtrack<MonopolyTypes> = { soundOf };
