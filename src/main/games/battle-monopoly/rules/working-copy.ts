import type { Player } from '@shared/battle-monopoly/table';
import { klona } from 'klona/json';
import type { Play, Secrets } from './state';

const copyPlayer = (player: Player): Player => ({
  ...player,
  items: player.items.slice(),
  held: klona(player.held),
  lessons: player.lessons.slice(),
  jail: klona(player.jail),
  frozen: klona(player.frozen),
  lostLots: player.lostLots.slice(),
});

const copyPiles = ({ rebels, imperials }: Secrets['cards']) => ({
  rebels: rebels.slice(),
  imperials: imperials.slice(),
});

/** Settings, deeds, rebuffs, frames and past events are shared with the copy, so rules replace those and never change them. */
export function workingCopy({ table, secrets, stack, intent, choicesMade, result, outbox }: Play): Play {
  const { settings, round, players, deeds, rebuffs, ...rest } = table;
  return {
    table: { round, players: players.map(copyPlayer), ...klona(rest), settings, deeds: deeds.slice(), rebuffs },
    secrets: {
      chance: klona(secrets.chance),
      cards: copyPiles(secrets.cards),
      adventures: copyPiles(secrets.adventures),
    },
    stack: stack.slice(),
    intent,
    choicesMade: { ...choicesMade },
    result,
    outbox: outbox.slice(),
  };
}
