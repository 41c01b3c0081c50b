// Previews for the table, made from a view by the functions that resolve play.
import type { Aids } from '@shared/battle-monopoly/aids';
import { PROPERTIES } from '@shared/battle-monopoly/board';
import type { View } from '@shared/battle-monopoly/view';
import { FLEET_NEEDED } from '../rules/battle/battle-options';
import { musters } from '../rules/battle/musters';
import { activePlayer } from '../rules/players';
import { ownerOf } from '../rules/property/holdings';
import { tableRent } from '../rules/property/prices';
import { claimFacts, claimsIn } from './claims';
import { effectsOn } from './effects';
import { shownProspects } from './option-odds';
import { reachOf } from './reach';
import { sheetOf } from './sheets';

/** Why a side button's screen is closed, when the decision does not say. */
export const WHY_CLOSED: Aids['whyClosed'] = {
  build: { reason: 'Units are bought before your roll, on lots that you own.', rule: 'BR-11' },
  mortgage: { reason: 'You own no property.', rule: 'MB-10' },
  trade: { reason: 'You cannot trade just now.', rule: 'BR-92' },
  attack: { reason: `Property Combat comes last in your turn, and needs ${FLEET_NEEDED}.`, rule: 'BM-41' },
  roundLimit: { reason: 'You can propose that before your roll, or before ending your turn.', rule: 'BR-86' },
};

export function aidsFor(view: View): Aids {
  const { turn } = view;
  const battle = view.battle && ownerOf(view, view.battle.target) === view.battle.defender ? view.battle : null;
  const owned = PROPERTIES.filter((space) => ownerOf(view, space));
  const claims = claimsIn(view);
  return {
    sheets: Object.fromEntries(view.players.map((player) => [player.id, sheetOf(view, player)])),
    rents: Object.fromEntries(owned.map((space) => [space, tableRent(view, space)])),
    reach: turn ? reachOf(view, activePlayer(view)) : {},
    claims,
    effects: [...effectsOn(view), ...claimFacts(view, claims)],
    battle: battle && musters(view, battle),
    battleOdds: battle && shownProspects(view, battle),
    whyClosed: WHY_CLOSED,
  };
}
