// The log's sentences. They are stored with their events, so an old game reads as it did when it was played.
import { sideName } from '@shared/play';
import { capitalised, count, listed } from '@shared/words';
import { chooserAfter } from '@shared/x-wing/dogfight';
import type { Happening, XWingEvent } from '@shared/x-wing/events';
import { BOMB_NAMES, asteroidsInWords, isObstructed, uncancelledInWords } from '@shared/x-wing/phrases';
import { PORT, PRIMARY, isTurret, type Attack, type Die, type Table, type Tokens } from '@shared/x-wing/table';
import { abilityName, allCards, card } from './cards/registry';
import { predecessorOf } from './rules/deployment/replacements';
import { maneuverInWords } from './rules/maneuvers';
import { findPiece, nameOf, piece } from './rules/pieces';
import { HARD_TURRETS } from './scenarios/terms';
import { slotName } from './scenarios/trench-run/zones';

type Of<Type extends Happening['type']> = Extract<Happening, { type: Type }>;

const TOKEN_NAMES: Record<keyof Tokens, string> = {
  focus: 'focus',
  evade: 'evade',
  stress: 'stress',
  ion: 'ion',
  stayOnTarget: 'Stay on Target',
};

const facesOf = (dice: Die[]) => (dice.length === 0 ? 'no dice' : dice.map((die) => die.face).join(', '));
const namesOf = (table: Table, ids: string[]) => listed(ids.map((id) => nameOf(table, id)));
const seatLabel = (table: Table, id: string) => table.seats.find((seat) => seat.id === id)?.label ?? id;

function moveSentence(table: Table, name: string, move: Of<'moved'>): string {
  const maneuver = maneuverInWords(move);
  const flew = {
    dial: `flew a ${maneuver}`,
    card: `flew a ${maneuver}`,
    boost: `boosted along a ${maneuver}`,
    ion: `drifted a ${maneuver}, ionised${move.bumped ? ',' : ''}`,
    stress: `was too stressed for its red manoeuvre and flew a ${maneuver}`,
    missedTrench: `was no longer over the trench and flew a ${maneuver}`,
  }[move.cause];
  return move.bumped
    ? `${name} ${flew} and bumped into ${namesOf(table, move.touching)}${move.cause === 'card' ? '' : ', losing its action'}.`
    : `${name} ${flew}.`;
}

function strikeSentence(name: string, { asteroids, isOn, losesAction }: Of<'struckAsteroids'>): string {
  const struck = `${name} struck ${asteroidsInWords(asteroids)}${losesAction ? ', losing its action' : ''}.`;
  return isOn
    ? `${struck} It is on ${asteroids.length > 1 ? 'one' : 'the asteroid'}, and cannot attack from there.`
    : struck;
}

function arrivalSentence(table: Table, name: string, { ship, returning }: Of<'deployed'>): string {
  if (returning) return `${name} returned from the hangars.`;
  const lost = predecessorOf(table, piece(table, ship));
  return `${name} joined the battle${lost ? ` in place of ${lost.name}` : ''}.`;
}

function leavingSentence(table: Table, name: string, { ejected, shifted, touching }: Of<'leftTrench'>): string {
  const left = `${name} ${ejected ? 'was ejected from' : 'pulled out of'} the trench`;
  if (!shifted) return `${left}.`;
  const against = touching.length > 0 ? `up against ${namesOf(table, touching)}` : 'to make room';
  return `${left} and shifted ${against}${ejected ? '' : ', losing its action'}.`;
}

function tokenSentence(name: string, { token, change, total }: Of<'tokensChanged'>): string {
  const tokens = (amount: number) => count(amount, `${TOKEN_NAMES[token]} token`);
  if (token === 'stayOnTarget')
    return change > 0 ? `${name} stayed on target (${count(total, 'token')}).` : `${name} gave up ${tokens(-change)}.`;
  if (token === 'stress') return change > 0 ? `${name} gained a stress token.` : `${name} shed a stress token.`;
  // Spending a token is told with the dice it changed, and losing ion with the drift.
  return change > 0 ? `${name} gained ${token === 'focus' ? 'a' : 'an'} ${TOKEN_NAMES[token]} token.` : '';
}

function outcomeSentence(table: Table, attack: Attack): string {
  const { target, outcome } = attack;
  const { hits = 0, crits = 0 } = outcome ?? {};
  if (target === PORT)
    return crits > 0
      ? 'The torpedo went in!'
      : hits > 0
        ? 'The torpedo only struck the surface.'
        : 'The torpedo missed.';
  if (hits + crits === 0) return `The shot missed ${nameOf(table, target)}.`;
  return `${uncancelledInWords(attack)} got through to ${nameOf(table, target)}.`;
}

function changeSentence(table: Table, name: string, { ship, source, pool, attack }: Of<'diceChanged'>): string {
  const dice = facesOf(attack.dice[pool]);
  if (source === HARD_TURRETS) return `${name} counts focus results as hits: ${dice}.`;
  const held = allCards().get(source);
  if (!held) return `${name} spent ${source === 'evade' ? 'an' : 'a'} ${source}: ${dice}.`;
  if (held.weapon?.critsBecomeHits) return `${name}'s ${held.name} counts crits as hits: ${dice}.`;
  const isOwn = held.type !== 'pilot' || held.id === piece(table, ship).pilot;
  return `${name} used ${isOwn ? abilityName(held) : `${held.callSign}'s ability`}: ${dice}.`;
}

function abilitySentence(table: Table, name: string, { card: id, target }: Of<'abilityUsed'>): string {
  const held = card(id);
  if (held.logText) return `${name} ${held.logText}${target ? ` ${nameOf(table, target)}` : ''}.`;
  // These are told by the dice that they change or roll.
  if (held.modifies || (held.type === 'damage' && id !== 'stunnedpilot')) return '';
  if (held.type === 'damage') return `${name} suffered from ${held.name}.`;
  const about = target ? ` on ${nameOf(table, target)}` : '';
  return `${name} used ${abilityName(held)}${about}.`;
}

function sentence(table: Table, event: Happening): string {
  const name = 'ship' in event ? capitalised(nameOf(table, event.ship)) : '';
  switch (event.type) {
    case 'roundBegan':
      return `Round ${event.round} began.`;
    case 'roundEnded':
      return `Round ${event.round} ended, and unspent focus and evade tokens were cleared.`;
    case 'initiativeRolled':
      return `At equal points, the ${sideName(chooserAfter(event), table.seats)} won the roll to choose the initiative.`;
    case 'initiativeTaken':
      return `The ${sideName(event.side, table.seats)} have the initiative.`;
    case 'asteroidPlaced':
      return `The ${sideName(event.side, table.seats)} placed an asteroid.`;
    case 'asteroidsCleared':
      return 'No asteroid that was left would fit, so placing starts again.';
    case 'edgeTaken':
      return `The ${sideName(event.side, table.seats)} took the ${event.edge} edge${event.degrees ? ', and the table was turned' : ''}.`;
    case 'struckAsteroids':
      return strikeSentence(name, event);
    case 'asteroidRolled':
      return `${name} rolled for the asteroid: ${event.face}.`;
    case 'escaped':
      return `${name} got away by the ${event.edge} edge.`;
    case 'deployed':
      return arrivalSentence(table, name, event);
    case 'heldBack':
      return event.noRoom ? `${name} had no room to deploy and waits a round.` : `${name} stayed away for now.`;
    case 'handedOver': {
      const what = event.ships.every((id) => isTurret(piece(table, id))) ? 'the turrets' : namesOf(table, event.ships);
      return `${seatLabel(table, event.seat)} ${event.isLoan ? 'took over' : 'took back'} ${what}.`;
    }
    case 'dialsCommitted':
      return `${seatLabel(table, event.seat)}: the dials are set.`;
    case 'dialsReopened':
      return `${seatLabel(table, event.seat)}: the dials are picked up again.`;
    case 'moved':
      return moveSentence(table, name, event);
    case 'barrelRolled':
      return `${name} barrel rolled ${event.toward}.`;
    case 'enteredTrench':
      return `${name} dived into the trench at ${slotName(event.slot)}.`;
    case 'advanced':
      return `${name} moved on to ${slotName(event.slot)}.`;
    case 'crashed':
      return `${name} crashed into ${nameOf(table, event.target)} in ${slotName(event.slot)}.`;
    case 'leftTrench':
      return leavingSentence(table, name, event);
    case 'actionTaken':
      return allCards().has(event.action) ? `${name} took the ${card(event.action).name} action.` : '';
    case 'tokensChanged':
      return tokenSentence(name, event);
    case 'locked':
      return `${name} locked ${nameOf(table, event.target)}.`;
    case 'abilityUsed':
      return abilitySentence(table, name, event);
    case 'upgradeDiscarded':
      return `${name} discarded ${card(event.card).name}.`;
    case 'bombDropped':
      return `${name} dropped a ${BOMB_NAMES[event.bomb.card]}.`;
    case 'bombExploded':
      return `A ${BOMB_NAMES[event.bomb.card]} went off, catching ${event.caught.length > 0 ? namesOf(table, event.caught) : 'nobody'}.`;
    case 'heldFire':
      return `${name} held fire.`;
    case 'attackDeclared': {
      const { target, weapon, range } = event.attack;
      const using = weapon === PRIMARY ? '' : ` with ${card(weapon).name}`;
      const again = event.attack.nth > 1 ? ' in a second attack' : '';
      return `${name} attacked ${nameOf(table, target)}${using} at range ${range}${again}${isObstructed(event.attack) ? ', past an asteroid' : ''}.`;
    }
    case 'diceRolled':
      return `${name} rolled ${facesOf(event.attack.dice[event.pool])}.`;
    case 'diceChanged':
      return changeSentence(table, name, event);
    case 'attackResolved':
      return outcomeSentence(table, event.attack);
    case 'dieRolled':
      return `${name} rolled for ${card(event.card).name}: ${event.face}.`;
    case 'shieldsChanged':
      return `${name} ${event.change > 0 ? 'regained' : 'lost'} a shield (${event.total} left).`;
    case 'cardDealt':
      return event.card
        ? `${name} was dealt ${card(event.card).name.replace(/[^!]$/, '$&.')}`
        : `${name} was dealt a face-down damage card.`;
    case 'cardDiscarded':
      return `${name} discarded ${event.card ? `the ${card(event.card).name} card` : 'a face-down damage card'}.`;
    case 'cardTurnedDown':
      return `${name} turned ${card(event.card).name} face down.`;
    case 'doomed':
      return `${name} is destroyed, but has the same skill as its attacker and gets its turn first.`;
    case 'destroyed':
      return `${name} ${{ damage: 'was destroyed', fled: 'flew off the table and was lost', wall: 'hit the trench wall and was destroyed' }[event.cause]}.`;
    case 'gameEnded':
      return `${event.result.reason} ${event.result.winner === 'draw' ? 'It is a draw' : `The ${sideName(event.result.winner, table.seats)} win`}.`;
    case 'dialRevealed':
    case 'lockRemoved':
    case 'abilityDeclined':
      return '';
  }
}

function sideOf(table: Table, event: Happening) {
  if ('ship' in event) return event.ship === PORT ? 'imperials' : findPiece(table, event.ship)?.side;
  if ('side' in event) return event.side;
  return 'seat' in event ? table.seats.find((seat) => seat.id === event.seat)?.side : undefined;
}

/** The happening itself becomes the event. */
export function narrate(table: Table, event: Happening): XWingEvent {
  const side = sideOf(table, event);
  const text = sentence(table, event);
  return Object.assign(event, side ? { text, side } : { text });
}
