// Previews for the table, made from a view by the functions that resolve play.
import type { Aids } from '@shared/battle-monopoly/aids';
import { PROPERTIES, spaceName } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Span, Table } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { listed } from '@shared/words';
import { TAX_PERCENT } from '../rules/cash';
import { ownerOf } from '../rules/holdings';
import { musters } from '../rules/musters';
import { activePlayer } from '../rules/players';
import { tableRent } from '../rules/prices';
import { shownProspects } from './option-odds';
import { reachOf } from './reach';
import { sheetOf } from './sheets';

export const lasting = ({ binds }: Span) => `It still binds ${listed(binds.map(nameOf))}, each for one turn.`;

export function effectsOn({ isBlackMarketOpen, blockade, rentTax, goTax, settings, pot }: Table): Aids['effects'] {
  return [
    isBlackMarketOpen && {
      label: 'Black Market open',
      text: 'Anyone who owns part of a region may hire mercs there, at double the price of a fighter.',
    },
    blockade && {
      label: `Blockade at ${spaceName(blockade.space)}`,
      text: `Stop there or fight past the Stormtrooper. ${lasting(blockade)}`,
    },
    rentTax && {
      label: `Rent tax ${TAX_PERCENT.rentTax}%`,
      text: `The Empire takes its share of rent. ${lasting(rentTax)}`,
    },
    goTax && {
      label: `Go tax ${TAX_PERCENT.goTax}%`,
      text: `The Empire takes its share of Go money. ${lasting(goTax)}`,
    },
    settings.freeParkingPot && {
      label: `Pot ${dollars(pot)}`,
      text: 'The Adventure taxes go to whoever lands on Free Parking.',
    },
  ].filter((effect) => effect !== null && effect !== false);
}

export function aidsFor(view: View): Aids {
  const { turn } = view;
  const battle = view.battle && ownerOf(view, view.battle.target) === view.battle.defender ? view.battle : null;
  const owned = PROPERTIES.filter((space) => ownerOf(view, space));
  return {
    sheets: Object.fromEntries(view.players.map((player) => [player.id, sheetOf(view, player)])),
    rents: Object.fromEntries(owned.map((space) => [space, tableRent(view, space)])),
    reach: turn ? reachOf(view, activePlayer(view)) : {},
    effects: effectsOn(view),
    battle: battle && musters(view, battle),
    battleOdds: battle && shownProspects(view, battle),
  };
}
