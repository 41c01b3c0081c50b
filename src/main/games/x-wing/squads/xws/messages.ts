// Why a squad cannot be imported, naming the cards.
import { listed } from '@shared/words';
import { quoted } from '@engine/files/spelling';
import type { Mention } from './lookup';
import { nameIndex, type XwsCard } from './name-index';

const MOST_NAMED = 20;
const SUPPORTED = 'Only Rebel and Imperial cards from the first edition, up to wave 2, can be played';

export const LINK =
  'This is a link, and links are not opened. Open it in your browser, export the squad as XWS and import that text.';

export const NO_SQUAD = 'It is not an XWS squad, nor a list of pilots and upgrades by their English names.';

function someOf<Item>(items: Item[], word: (item: Item) => string): string {
  const rest = items.length - MOST_NAMED;
  return listed([...items.slice(0, MOST_NAMED).map(word), ...(rest > 0 ? [`${rest} more`] : [])]);
}

/** With its ship or slot, where the game has another card of that name. */
function laterCard({ kind }: Mention, { name, xws, place }: XwsCard): string {
  const { pilots, upgrades } = nameIndex();
  if (![...pilots.called(name), ...upgrades.called(name)].some(({ id }) => id)) return `${name} (${xws})`;
  return kind === 'pilots' ? `${name} in the ${place} (${xws})` : `the ${place} card ${name} (${xws})`;
}

function unknownCard({ kind, typed, ship }: Mention): string {
  const cards = nameIndex()[kind];
  const namesakes = cards.called(typed);
  const [namesake] = namesakes;
  if (namesake) {
    const ships = [...new Set(namesakes.map(({ place }) => `the ${place}`))].join(' or ');
    return `${quoted(typed)} ${ship ? `in ${quoted(ship)}` : 'with no "ship"'} (${namesake.name} flies ${ships})`;
  }
  const meant = cards.nearestName(typed);
  return `the ${kind === 'pilots' ? 'pilot' : 'upgrade'} ${quoted(typed)}${meant ? ` (did you mean ${meant}?)` : ''}`;
}

const named = (mentions: Mention[]) =>
  someOf(mentions, (mention) => (mention.listing ? laterCard(mention, mention.listing) : unknownCard(mention)));

const thisOne = (points: number | null) => (points === null ? 'This' : `This ${points}-point`);

export const secondEditionMessage = (faction: string | undefined, cards: string[]): string =>
  `This is a second edition squad${faction ? ` (${quoted(faction)})` : ''}, with ${someOf(cards, quoted)}. ` +
  `Its cards differ even where their names match. ${SUPPORTED}.`;

export const unknownFactionMessage = (faction: string): string =>
  `The faction ${quoted(faction)} is not known. Give "rebel" or "imperial".`;

export const scumMessage = (missing: Mention[], points: number | null): string =>
  `${thisOne(points)} squad is of the Scum faction${missing.length > 0 ? `, with ${named(missing)}` : ''}. ${SUPPORTED}.`;

export const laterCardsMessage = (later: Mention[], points: number | null): string =>
  `${thisOne(points)} squad has later cards, from after wave 2, which are not supported: ${named(later)}.`;

export const unknownCardsMessage = (unknown: Mention[], later: Mention[]): string =>
  `This squad has unknown cards: ${named(unknown)}.` +
  (later.length > 0 ? ` It also has later cards, from after wave 2: ${named(later)}.` : '');
