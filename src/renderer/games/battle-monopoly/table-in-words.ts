// Everything that the canvas shows, as text for a screen reader.
import { ALIGNMENT_NAMES, SPACES, isProperty, spaceAt } from '@shared/battle-monopoly/board';
import { CHARACTERS, nameOf, sideOf } from '@shared/battle-monopoly/characters';
import { priceOf, spaceName, spaceNames } from '@shared/battle-monopoly/edition';
import { dollars, forceInWords } from '@shared/battle-monopoly/phrases';
import { deedIn, type Player } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { hasFights } from '@shared/battle-monopoly/systems';
import { totalOf } from '@shared/parts';
import { capitalised, listed } from '@shared/words';
import type { PieceGroup } from '../../ui/game-ui';
import { holderName } from '../../ui/holders';
import { cardsOf } from './belongings';
import { useUi, type MonopolyUpdate } from './state';
import { whyOut } from './wording';

const titleOf = (card: string) => useUi.getState().faces[card]?.title ?? 'a card';

function playerFacts({ view, aids, holders }: MonopolyUpdate, player: Player): string[] {
  const sheet = aids.sheets[player.id];
  if (player.isBankrupt || !sheet) return [whyOut(player)];
  const cards = cardsOf(player);
  const owned = SPACES.filter((space) => deedIn(view, space).owner === player.id);
  return [
    holderName(holders[player.id]),
    `On ${spaceName(view, player.space)}, space ${player.space}`,
    `${dollars(player.cash)} in cash${hasFights(view.settings) ? `, ATT ${totalOf(sheet.attack)}, DEF ${totalOf(sheet.defense)}` : ''}`,
    ...sheet.conditions.map(({ label }) => label),
    ...(cards.length > 0 ? [`Holds ${listed(cards.map(titleOf))}`] : []),
    `Owns ${listed(spaceNames(view, owned)) || 'nothing'}`,
  ];
}

function spaceFacts(view: View, space: number): string[] {
  const { alignment } = spaceAt(space);
  const deed = deedIn(view, space);
  const { owner } = deed;
  const here = view.players.filter((player) => player.space === space && !player.isBankrupt);
  return [
    `${ALIGNMENT_NAMES[alignment]} territory`,
    owner ? `Owned by ${nameOf(owner)}` : isProperty(space) && `For sale, listed at ${dollars(priceOf(view, space))}`,
    deed.isMortgaged && 'Mortgaged',
    owner && deed.fighters + deed.capitals > 0 && capitalised(forceInWords(deed, sideOf(owner), deed.areMercs)),
    deed.sabotage !== null && 'Sabotaged',
    deed.claim && `Claimed by ${listed(deed.claim.binds.map(nameOf))}`,
    deed.meet && `Card left here: ${titleOf(deed.meet)}`,
    view.blockade?.space === space && 'Blockaded',
    here.length > 0 && `Here: ${listed(here.map(({ id }) => nameOf(id)))}`,
  ].filter((fact) => typeof fact === 'string');
}

export const tableInWords = (update: MonopolyUpdate): PieceGroup[] => [
  {
    title: 'Players',
    pieces: update.view.players.map((player) => ({
      name: CHARACTERS[player.id].name,
      facts: playerFacts(update, player),
    })),
  },
  {
    title: 'Spaces',
    pieces: SPACES.map((space) => ({
      name: `${space}, ${spaceName(update.view, space)}`,
      facts: spaceFacts(update.view, space),
    })),
  },
];
