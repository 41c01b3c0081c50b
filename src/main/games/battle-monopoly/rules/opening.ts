import { seededChance, shuffled } from '@engine/chance';
import { AT, SPACES } from '@shared/battle-monopoly/board';
import { adventureDeck, forEachDeck, spaceDeck } from '@shared/battle-monopoly/card-ids';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Setup } from '@shared/battle-monopoly/setup';
import type { Player } from '@shared/battle-monopoly/table';
import { BARE_DEED } from './property/deeds';
import type { Play } from './state';

const freshPlayer = (id: CharacterId, cash: number): Player => ({
  id,
  cash,
  space: AT.go,
  isBankrupt: false,
  hasConceded: false,
  attackGain: 0,
  defenseGain: 0,
  experience: 0,
  items: [],
  held: [],
  lostTurns: 0,
  training: 0,
  lessons: [],
  jail: null,
  frozen: null,
  isHunted: false,
  isCrackedDown: false,
  isBoggedDown: false,
  isStuckInMuck: false,
  lostLots: [],
});

export function openingPlay({ characters, settings, figures }: Setup, seed: number): Play {
  const chance = seededChance(seed);
  const decks = (deck: typeof spaceDeck) => forEachDeck((side) => shuffled(chance, deck(side)));
  return {
    table: {
      settings,
      ...(figures && { figures }),
      round: 0,
      isTimeUp: false,
      players: characters.map((id) => freshPlayer(id, settings.startingCash)),
      order: [...characters],
      queue: [],
      turn: null,
      deeds: SPACES.map(() => BARE_DEED),
      battle: null,
      isBlackMarketOpen: false,
      pot: 0,
      blockade: null,
      rentTax: null,
      goTax: null,
      billsIssued: 0,
      drawn: [],
      adventureDiscards: { rebels: [], imperials: [] },
      rebuffs: {},
    },
    secrets: { chance, cards: decks(spaceDeck), adventures: decks(adventureDeck) },
    stack: settings.dealtRegion || settings.dealtDeeds > 0 ? [{ type: 'dealDeeds' }] : [],
    intent: null,
    choicesMade: {},
    result: null,
    outbox: [],
  };
}
