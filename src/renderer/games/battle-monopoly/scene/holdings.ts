// What the game has put on a space: its price or rent, its owner and its fleet.
import { isProperty, spaceAt } from '@shared/battle-monopoly/board';
import { priceOf, spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { hasPot } from '@shared/battle-monopoly/systems';
import { deedIn } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import type { Tag } from '../art/tags';
import type { TileState } from '../art/tiles';
import { quotedPlayer } from '../players/viewer';
import type { MonopolyUpdate } from '../state';

/** An unowned property has the onlooker's price, and an owned one their rent. */
export function tagAt(update: MonopolyUpdate, space: number): Tag | null {
  const { kind } = spaceAt(space);
  const { owner, isMortgaged } = deedIn(update.view, space);
  if (kind === 'dockingTax' || kind === 'bounty')
    return { kind: 'tax', figure: dollars(update.view.settings[kind]), owner };
  if (!isProperty(space)) return null;
  const quote = update.aids.sheets[quotedPlayer(update)]?.quotes[space];
  if (!owner) {
    const figure = dollars(quote?.price.amount ?? priceOf(update.view, space));
    return quote?.price.reasons.length
      ? { kind: 'special', figure: `${figure}*`, owner }
      : { kind: 'price', figure, owner };
  }
  if (isMortgaged) return { kind: 'mortgaged', figure: 'mortg.', owner };
  const rent = quote?.rent ?? update.aids.rents[space];
  if (rent?.timesDice) return { kind: 'dice', figure: `${rent.timesDice}×`, owner };
  return { kind: 'rent', figure: rent ? dollars(rent.amount) : '', owner };
}

export function stateAt(view: View, space: number): TileState {
  const { owner, isMortgaged, fighters, capitals, areMercs } = deedIn(view, space);
  return {
    name: spaceName(view, space),
    isMortgaged,
    fleet: owner && fighters + capitals > 0 ? { owner, fighters, capitals, areMercs } : null,
    pot: spaceAt(space).kind === 'freeParking' && hasPot(view.settings) ? view.pot : null,
    ...(spaceAt(space).kind === 'go' && { salary: view.settings.salary }),
  };
}
