// A game looked back on: each player's fortunes, and how the dice fell.
import { luckOf } from '@engine/chronicle';
import type { Chapter } from '@engine/game';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { hasFights } from '@shared/battle-monopoly/systems';
import { SIDES } from '@shared/play';
import type { Story } from '@shared/story';
import { FACES } from '../rules/dice';
import { netWorth } from '../rules/ending/net-worth';
import type { Types } from '../rules/state';

/** A card opponent's dice and a region's have no player. */
interface Throw {
  player?: CharacterId | null;
  faces: number[];
}

function throwsIn(event: MonopolyEvent, previous: MonopolyEvent | undefined): Throw[] {
  switch (event.type) {
    case 'orderRolled':
      return event.order.map((player) => ({ player, faces: event.rolls[player]?.flat() ?? [] }));
    case 'rolled': {
      // The Falcon's die is shown beside those that it is added to.
      const isAdded = previous?.type === 'abilityUsed' && previous.ability === 'falconDie';
      return [{ player: event.player, faces: isAdded ? event.dice.slice(-1) : event.dice }];
    }
    case 'fought':
      return event.fighters;
    case 'exchanged':
      return [event.attack, event.defence].map(({ player, roll }) => ({ player, faces: roll.faces }));
    default:
      return [];
  }
}

export function storyOf(chapters: Chapter<Types>[]): Story {
  const last = chapters.at(-1)?.view;
  const players = last?.players.map(({ id }) => id) ?? [];
  const log = chapters.flatMap(({ events }) => events);
  const throws = log.flatMap((event, index) => throwsIn(event, log[index - 1]));
  const tally = (type: MonopolyEvent['type']) => log.filter((event) => event.type === type).length;
  return {
    chart: {
      title: 'Net worth',
      isMoney: true,
      series: players.map((id) => ({
        label: nameOf(id),
        side: sideOf(id),
        seat: id,
        values: chapters.map(({ view }) => netWorth(view, id)),
      })),
    },
    luck: SIDES.filter((side) => players.some((id) => sideOf(id) === side)).map((side) => {
      const rolled = throws.flatMap(({ player, faces }) => (player && sideOf(player) === side ? faces : []));
      return luckOf(side, 'pips', rolled, FACES);
    }),
    figures: [
      { label: 'Rounds', value: last?.round ?? 0 },
      ...(last && hasFights(last.settings) ? [{ label: 'Fights', value: tally('fought') }] : []),
      { label: 'Battles', value: tally('battleEnded') },
      { label: 'Trades', value: tally('traded') },
      ...(last?.settings.auctions ? [{ label: 'Auctions', value: tally('auctionEnded') }] : []),
    ],
  };
}
