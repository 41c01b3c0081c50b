// Which sound each event makes, when and where. Times are shares of the event's length, so they keep to its picture.
import { BOARD, ahead } from '@shared/battle-monopoly/board';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import type { Account } from '@shared/battle-monopoly/table';
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import type { View } from '@shared/battle-monopoly/view';
import { GUNS, boom, card, dice, knock, volley } from '../../ui/sound-effects';
import { after, placed, scaled, series } from '../../ui/sounds';
import type { Moment, Place, Sound, Soundtrack } from '../../ui/sounds';
import { BED, SOUNDS, bidding, credits, sabre } from './sound-effects';
import { CUES } from './timing';

type Event<Type> = Extract<MonopolyEvent, { type: Type }>;

/** More would run together into a buzz. */
const MOST_FOOTSTEPS = 12;
const SABRES: Partial<Record<CharacterId, number>> = { luke: 98, leia: 110, vader: 73 };

const at = (across: number): Place => ({ across, room: 'open' });
/** Fights are staged in the middle, with the attacker on the left. */
const [MIDDLE, LEFT, RIGHT] = [at(0.5), at(0.25), at(0.75)];

/** Go is at the bottom right, and play runs clockwise. */
function placeOf(space: number): Place {
  const side = BOARD.length / 4;
  const along = (space % side) / side;
  return at([1 - along, 0, along, 1][Math.floor(space / side)] ?? 0.5);
}

function placeOfAccount({ players }: View, account: Account | undefined): Place {
  const player = players.find(({ id }) => id === account);
  return player ? placeOf(player.space) : MIDDLE;
}

function walk({ from, to, steps }: Event<'moved'>, { seconds, isStill }: Moment<View>): Sound {
  // With reduced motion a token is set down once.
  if (isStill) return placed(knock(330), placeOf(to));
  if (steps === 0) return placed(SOUNDS.jump, placeOf(from), placeOf(to));
  const heard = Math.min(Math.abs(steps), MOST_FOOTSTEPS);
  const times = Array.from({ length: heard }, (_, step) => ((step + 0.9) * seconds) / heard);
  return series(times, (step) => {
    const foot = step === heard - 1 ? knock(270, 1.1) : knock(step % 2 ? 380 : 430, 0.8);
    const space = ahead(from, Math.round((steps * (step + 1)) / heard) % BOARD.length);
    return placed(foot, placeOf(space));
  });
}

function fight({ kind, fighters }: Event<'fought'>, seconds: number): Sound {
  const shares = (...list: number[]) => list.map((share) => share * seconds);
  const weapons = fighters.flatMap(({ player }, index) => {
    const blade = player && kind !== 'dogfight' && (kind === 'duel' || player !== 'leia') && SABRES[player];
    const gun = GUNS[player ? sideOf(player) : 'imperials'];
    const bolts = index === 0 ? shares(0.3, 0.42) : shares(0.36, 0.5);
    return placed(blade ? sabre(blade, seconds * 0.7 + 0.2) : volley(gun, bolts), index === 0 ? LEFT : RIGHT);
  });
  const blows =
    kind === 'duel' ? series(shares(0.3, 0.45, 0.6), () => SOUNDS.clash) : after(seconds * 0.6, ...SOUNDS.blow);
  return [...dice(2, seconds * 0.25), ...weapons, ...blows];
}

function exchange({ attack, defence }: Event<'exchanged'>, seconds: number): Sound {
  const fleets = [attack, defence].flatMap(({ player, lost }, index) => {
    const times = [0.25, 0.32, 0.39].map((share) => (share + index * 0.035) * seconds);
    const losses = lost.capitals > 0 ? boom(1.2, 0.7) : lost.fighters > 0 ? boom(0.55, 0.6) : [];
    const sound = [...volley(GUNS[sideOf(player)], times), ...after((0.48 + index * 0.04) * seconds, ...losses)];
    return placed(sound, index === 0 ? LEFT : RIGHT);
  });
  return [...dice(3, seconds * 0.2), ...scaled(0.6, SOUNDS.fleet), ...fleets];
}

function soundOf(event: MonopolyEvent, moment: Moment<View>): Sound {
  const { view, seconds } = moment;
  const here = (sound: Sound) => placed(sound, placeOfAccount(view, event.player));
  switch (event.type) {
    case 'orderRolled':
      return dice(event.order.length, seconds * 0.4);
    case 'rolled':
      return dice(event.dice.length, seconds * 0.6);
    case 'moved':
      return walk(event, moment);
    case 'paid': {
      const sound = credits(event.amount, event.to !== 'bank' && event.to !== 'pot', seconds * 0.6);
      return placed(sound, placeOfAccount(view, event.from), placeOfAccount(view, event.to));
    }
    case 'deedsChanged':
      return placed(SOUNDS.deed, placeOf(Number(Object.keys(event.deeds)[0] ?? 0)));
    case 'auctionBegan':
      return SOUNDS.auction;
    case 'bidMade': {
      const { bids } = event.auction;
      return bids.at(-1)?.amount ? bidding(bids.filter(({ amount }) => amount > 0).length) : SOUNDS.pass;
    }
    case 'auctionEnded':
      return after(seconds * CUES.auctionEnded.struck, ...SOUNDS.gavel);
    case 'timeCalled':
      return event.isUp ? SOUNDS.timeUp : SOUNDS.agreed;
    case 'tradeOffered':
      return SOUNDS.offer;
    case 'traded':
      return SOUNDS.agreed;
    case 'tradeRefused':
    case 'turnSkipped':
      return SOUNDS.refused;
    case 'cardDrawn':
      return card(seconds * 0.15);
    case 'abilityUsed':
      return here(SOUNDS.ability);
    case 'jailed':
    case 'freed':
    case 'bankrupt':
      return here(SOUNDS[event.type]);
    case 'fought':
      return fight(event, seconds);
    case 'battleBegan':
      return [...SOUNDS.alarm, ...placed(SOUNDS.fleet, MIDDLE, placeOf(event.target))];
    case 'exchanged':
      return exchange(event, seconds);
    case 'battleEnded':
      return SOUNDS.battleEnded;
    case 'gameEnded':
      return SOUNDS.victory;
    default:
      return [];
  }
}

export const soundtrack: Soundtrack<MonopolyTypes> = { soundOf, bed: BED, tensionOf: ({ battle }) => (battle ? 1 : 0) };
