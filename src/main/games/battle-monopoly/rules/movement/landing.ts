// BR-12: Go money, the space, forced abilities. The Adventure card and the Action follow.
import { ALIGNMENT_NAMES, AT, LOTS, STARSHIPS, isProperty, spaceAt } from '@shared/battle-monopoly/board';
import { hasAbility, nameOf, sideOf, type Ability } from '@shared/battle-monopoly/characters';
import { reworded } from '@shared/battle-monopoly/edition';
import { landingPay } from '@shared/battle-monopoly/figures';
import type { Player } from '@shared/battle-monopoly/table';
import { enterPalace } from '../abilities/jabba';
import { thawIfReached, trapAt } from '../abilities/traps';
import { TERRITORIES } from '../drawing/belongings';
import { placeMeetCard } from '../drawing/meetings';
import { drawAtCardSpace } from '../drawing/space-cards';
import { transfer } from '../money/cash';
import { chargeBounty } from '../money/charges';
import { activePlayer, currentMove, rivalsOf } from '../players';
import { landOnProperty } from '../property/buying';
import { isImperialOwned, owned } from '../property/holdings';
import { abilityUsed, announce, interrupt, note, type Play } from '../state';
import { imprison, release, sendAway } from './jail';
import { collectGo } from './moving';

/** BR-78. */
function updateGuides(play: Play, player: Player): void {
  const { alignment } = spaceAt(player.space);
  for (const held of player.held) {
    const isTheirGround = TERRITORIES[held.as] === alignment;
    if (held.stage === 'leading' && !isTheirGround) held.stage = 'leaving';
    if (held.stage !== 'waiting' || !isTheirGround) continue;
    held.stage = 'leading';
    const text = `The ${held.as} now leads ${nameOf(player.id)} through ${ALIGNMENT_NAMES[alignment]} territory.`;
    note(play, player.id, 'BR-78', text);
  }
}

/** BR-51, BR-53: a Rebel frees the captive Leia or frozen Han just by arriving. */
function freeFriends(play: Play, player: Player): void {
  if (player.space === AT.jabbasPalace) thawIfReached(play, player);
  if (player.space !== AT.jail || sideOf(player.id) !== 'rebels') return;
  const captive = rivalsOf(play.table, player.id).find(({ jail }) => jail?.isCaptive);
  if (captive) release(play, { player: captive.id, cause: 'rebelArrived' });
}

export function arrive(play: Play): void {
  const [move, player] = [currentMove(play.table), activePlayer(play.table)];
  const { id, space } = player;
  move.landing = move.arrival && { ...move.arrival, space };
  move.arrival = null;
  if (space === AT.go) collectGo(play, player, landingPay(play.table.settings), 'for landing exactly on Go');
  if (player.isCrackedDown && spaceAt(space).alignment === 'rebels') {
    player.isCrackedDown = false;
    const text = `${nameOf(id)} reached Rebel territory and is clear of the Crack Down.`;
    note(play, id, 'BR-81', reworded(play.table, text));
  }
  updateGuides(play, player);
  freeFriends(play, player);
}

export function resolveSpace(play: Play): void {
  const { table } = play;
  const player = activePlayer(table);
  const { id } = player;
  const { kind, alignment } = spaceAt(player.space);
  if (isProperty(player.space)) landOnProperty(play, player);
  else if (kind === 'card' && alignment !== 'neutral') drawAtCardSpace(play, id, alignment);
  else if (kind === 'goToJail') interrupt(play, { type: 'sendToJail', player: id, cause: 'goToJail' });
  else if (kind === 'freeParking')
    transfer(play, 'pot', id, table.pot, 'BR-25', reworded(table, 'from the Free Parking pot'));
  else if (kind === 'dockingTax')
    interrupt(play, { type: 'dockingTax', player: id, ships: owned(table, id, STARSHIPS).length });
  else if (kind === 'bounty') chargeBounty(play, id);
}

export function forceAbilities(play: Play): void {
  const { table } = play;
  const player = activePlayer(table);
  const { id, space } = player;
  if (!table.settings.traps) return;
  const trap = trapAt(table, id, space);
  const uses = (ability: Ability, did = '') => announce(play, abilityUsed(id, ability, reworded(table, did)));

  if (trap === 'captured') {
    uses(trap);
    imprison(play, { player: id, cause: 'captured' });
  }
  if (trap === 'carbonFreezing') {
    uses(trap, "was frozen in carbonite by the chamber's Imperial owner, and waits in Jabba's Palace for a Rebel");
    sendAway(play, player, AT.jabbasPalace);
    player.frozen = { turns: 0 };
  }
  if (hasAbility(id, 'muck') && spaceAt(space).region === 'dagobah') {
    uses('muck', 'is stuck in the muck, and rolls one die next turn');
    player.isStuckInMuck = true;
  }
  const isOnDuty = LOTS.deathStar.includes(space) && isImperialOwned(table, space);
  if (hasAbility(id, 'boggedDown') && isOnDuty && !player.isBoggedDown) {
    uses('boggedDown', 'is bogged down with Imperial duties until he leaves the Death Star');
    player.isBoggedDown = true;
  }
  if (space === AT.jabbasPalace && hasAbility(id, 'jabba')) enterPalace(play, id);
}

/** BR-78: an Escort or Guide whose territory has ended stays behind as a Meet card. */
export function leaveGuides(play: Play): void {
  const { landing } = currentMove(play.table);
  for (const { card, stage } of activePlayer(play.table).held) {
    if (landing && stage === 'leaving') placeMeetCard(play, card, landing.space);
  }
}
