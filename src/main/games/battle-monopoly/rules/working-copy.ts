import { copyChance } from '@engine/chance';
import { forEachDeck } from '@shared/battle-monopoly/card-ids';
import type { Player, Table, Turn } from '@shared/battle-monopoly/table';
import { klona } from 'klona/json';
import type { Play, Secrets } from './state';

const copyPlayer = (player: Player): Player => ({
  ...player,
  items: player.items.slice(),
  held: player.held.map((held) => ({ ...held })),
  lessons: player.lessons.slice(),
  jail: player.jail && { ...player.jail },
  frozen: player.frozen && { ...player.frozen },
  lostLots: player.lostLots.slice(),
});

const copyTurn = (turn: Turn): Turn => ({
  ...turn,
  move: turn.move && klona(turn.move),
  proposals: { ...turn.proposals },
  pleas: { ...turn.pleas },
});

const copyDecks = (decks: Secrets['cards']) => forEachDeck((side) => decks[side].slice());

/** This runs at every choice, so it copies only the parts that the rules change in place. */
const copyTable = (table: Table): Table => ({
  ...table,
  players: table.players.map(copyPlayer),
  queue: table.queue.slice(),
  turn: table.turn && copyTurn(table.turn),
  deeds: table.deeds.slice(),
  battle: table.battle && klona(table.battle),
  drawn: table.drawn.slice(),
  adventureDiscards: copyDecks(table.adventureDiscards),
});

/** Settings, figures, the order, deeds, spans, rebuffs, frames and past events are shared, so rules replace and never change them. */
export function workingCopy({ table, secrets, stack, intent, choicesMade, result, outbox }: Play): Play {
  const { chance, cards, adventures } = secrets;
  return {
    table: copyTable(table),
    secrets: { chance: copyChance(chance), cards: copyDecks(cards), adventures: copyDecks(adventures) },
    stack: stack.slice(),
    intent,
    choicesMade: { ...choicesMade },
    result,
    outbox: outbox.slice(),
  };
}
