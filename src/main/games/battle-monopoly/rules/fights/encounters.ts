// Fights with a card's opponent (BM-74 to BM-78, BR-72 to BR-75).
import { STARSHIPS } from '@shared/battle-monopoly/board';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { reworded, spaceName } from '@shared/battle-monopoly/edition';
import { playerIn, type Table } from '@shared/battle-monopoly/table';
import { bountyOn, PILOT_IN_FIGHTER } from '../../cards/adventures';
import { rollAndLog } from '../dice';
import { ignoring } from '../drawing/adventures';
import { itemOf } from '../drawing/belongings';
import { discard } from '../drawing/decks';
import type { Foe, Frame, FrameOf } from '../frames';
import { owing, transfer } from '../money/cash';
import { isWanted } from '../players';
import type { Entry, Prompt } from '../prompt';
import { logDeeds, returnToBank } from '../property/deeds';
import { owned } from '../property/holdings';
import { announce, cardEvent, interrupt, note, type Play } from '../state';
import { firstWarning, ruinWarning } from '../warnings';
import { fight, isSavedByBodyGuard } from './opposed-roll';
import { against, cardOpponent, shipPart, strengthOf, withParts } from './strength';

/** The most that the Loss Table takes. */
const WORST_LOSS = 100;

type Stance = Pick<FrameOf<'fightFoe'>, 'isAggressive' | 'ship'>;

/** BR-73. */
const isTreason = (id: CharacterId, foe: Foe, { isAggressive }: Stance) => isAggressive && foe.side === sideOf(id);

function contenders(table: Table, id: CharacterId, foe: Foe, stance: Stance) {
  const { isAggressive, ship } = stance;
  const own = strengthOf(table, id, isAggressive || ship !== null ? 'attack' : 'defense', {
    ...against.card(foe.side),
    isClose: ship === null,
  });
  const extras = [
    ...(ship === null ? [] : [shipPart(table, ship)]),
    ...(isTreason(id, foe, stance) ? [{ label: 'against your own side', amount: -1 }] : []),
  ];
  const inFighter = ship === null ? [] : [{ label: 'in his fighter', amount: PILOT_IN_FIGHTER }];
  return [withParts(own, extras), withParts(cardOpponent(foe.name, foe.attack), inFighter)] as const;
}

export function encounterPrompt({ table }: Play, { player, foe, mayIgnore }: FrameOf<'encounter'>): Prompt {
  const fighting = (id: string, label: string, stance: Stance): Entry => {
    const isAttack = isTreason(player, foe, stance);
    const isGuarded = !isAttack && itemOf(playerIn(table, player), 'bodyGuard') !== undefined;
    const win = stance.isAggressive ? `earns ${foe.attack} experience` : 'only gets you away';
    const cost = stance.ship === null ? 'costs $50, a turn, or a turn and $100' : 'returns the ship to the bank';
    return {
      id,
      verb: stance.isAggressive ? 'fightBack' : 'defend',
      label,
      detail: `A win ${win}. A loss ${isGuarded ? reworded(table, 'only destroys your BodyGuard Droid') : cost}.`,
      ...(stance.ship !== null && { space: stance.ship }),
      ...firstWarning(
        ruinWarning(table, player, mayIgnore && stance.ship === null && !isGuarded ? WORST_LOSS : 0),
        isAttack
          ? { warning: { reason: 'Losing an attack on your own side also sends you to Jail.', rule: 'BR-73' } }
          : {},
      ),
      contenders: [...contenders(table, player, foe, stance)],
      effects: [{ type: 'fightFoe', player, foe, ...stance }],
    };
  };
  const ships = foe.isPilot ? owned(table, player, STARSHIPS) : [];
  const flying = (ship: number): Entry[] => {
    const name = spaceName(table, ship);
    const attack = { isAggressive: true, ship };
    // Either stance rolls ATT ship to ship, so a plain Defend is of use only where attacking is treason.
    if (!isTreason(player, foe, attack)) return [fighting(`ship:${ship}`, `Fight in the ${name}`, attack)];
    return [
      fighting(`defend:${ship}`, `Defend in the ${name}`, { isAggressive: false, ship }),
      fighting(`ship:${ship}`, `Attack in the ${name}`, attack),
    ];
  };
  const fights =
    ships.length > 0
      ? ships.flatMap(flying)
      : [
          fighting('defend', 'Defend', { isAggressive: false, ship: null }),
          fighting('fight-back', 'Defend aggressively', { isAggressive: true, ship: null }),
        ];
  return {
    seat: player,
    kind: 'encounter',
    rule: ships.length > 0 ? 'BR-74' : foe.side === sideOf(player) ? 'BM-75' : 'BM-74',
    prompt: `${foe.name} attacks`,
    hint: ships.length > 0 ? 'You own a starship, so this is fought ship to ship.' : 'A tie does nothing.',
    cards: [foe.card],
    entries: mayIgnore ? [ignoring(player, 'Ignore it'), ...fights] : fights,
  };
}

function reward(play: Play, id: CharacterId, foe: Foe): void {
  const player = playerIn(play.table, id);
  player.experience += foe.attack;
  note(play, id, 'BM-79', `${nameOf(id)} defeated the ${foe.name} and earned ${foe.attack} experience.`);
  discard(play, foe);
  if (foe.side !== 'rebels' || sideOf(id) !== 'imperials') return;
  if (id === 'boba' && isWanted(player))
    return note(play, id, 'BM-99', 'Boba is Wanted, and cannot collect the bounty.');
  transfer(play, 'bank', id, bountyOn(play.table, foe.card, foe.attack), 'BM-78', `as the bounty on the ${foe.name}`);
}

function lossTable(play: Play, player: CharacterId): Frame[] {
  const rule = 'note:losstable';
  const die = rollAndLog(play, player, 1, rule, (face) => `${nameOf(player)} rolled ${face} on the Loss Table.`);
  const fine = (amount: number) => owing(player, amount, rule, 'for the defeat');
  if (die <= 2) return [fine(50)];
  return [{ type: 'loseTurns', player, turns: 1, cause: 'defeat' }, ...(die === 6 ? [fine(WORST_LOSS)] : [])];
}

export function fightFoe(play: Play, frame: FrameOf<'fightFoe'>): void {
  const { player, foe, isAggressive, ship } = frame;
  announce(play, cardEvent('cardPlayed', player, foe.card));
  const outcome = fight(play, 'encounter', ...contenders(play.table, player, foe, frame));
  if (outcome === 'won' && isAggressive) reward(play, player, foe);
  if (outcome !== 'lost') return;

  const jail: Frame[] = isTreason(player, foe, frame) ? [{ type: 'sendToJail', player, cause: 'treason' }] : [];
  if (jail.length === 0 && isSavedByBodyGuard(play, player)) return;
  if (ship === null) return interrupt(play, ...lossTable(play, player), ...jail);
  returnToBank(play.table, ship);
  logDeeds(
    play,
    [ship],
    player,
    'BR-74',
    `${nameOf(player)} lost the ${spaceName(play.table, ship)}, which returns to the bank.`,
  );
  interrupt(play, ...jail);
}
