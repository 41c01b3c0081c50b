// Fights between players: Character Attacks, duels and fighter combat (BM-24 to BM-29, BR-39 to BR-45).
import { CHARACTERS, hasAbility, nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type Player, type Table } from '@shared/battle-monopoly/table';
import type { RuleId } from '@shared/play';
import { count } from '@shared/words';
import { cardTitle } from '../../cards/faces';
import type { Attack, Frame, FrameOf } from '../frames';
import { owing } from '../money/cash';
import { isAtLarge, isWanted } from '../players';
import { offerUnless, type Entry, type Offer, type Prompt } from '../prompt';
import { abilityUsed, announcing, interrupt, noting, type Play } from '../state';
import { fineWarning } from '../warnings';
import { fight, isSavedByBodyGuard } from './opposed-roll';
import { against, attackAgainst, sameSideParts, shipPart, strengthOf, withParts, type Combatant } from './strength';

export const ATTACK_FINE = 50;
export const DOGFIGHT_FINE = 100;

export function attackContenders(
  table: Table,
  attacker: CharacterId,
  { target, distance }: Attack,
  isAggressive: boolean,
): [Combatant, Combatant] {
  const range = distance > 0 ? [{ label: `${count(distance, 'space')} away`, amount: -distance }] : [];
  return [
    withParts(attackAgainst(table, attacker, target), [...range, ...sameSideParts(table, attacker, target)]),
    strengthOf(table, target, isAggressive ? 'attack' : 'defense', against.player(table, target, attacker)),
  ];
}

export const duelContenders = (table: Table, attacker: CharacterId, target: CharacterId): [Combatant, Combatant] => [
  attackAgainst(table, attacker, target),
  attackAgainst(table, target, attacker),
];

export function dogfightContenders(table: Table, attacker: CharacterId, target: CharacterId): [Combatant, Combatant] {
  const aboard = (id: CharacterId, other: CharacterId) =>
    withParts(attackAgainst(table, id, other), [shipPart(table, playerIn(table, id).space)]);
  return [withParts(aboard(attacker, target), sameSideParts(table, attacker, target)), aboard(target, attacker)];
}

export function defencePrompt({ table }: Play, frame: FrameOf<'defence'>): Prompt {
  const { player: attacker, target, distance } = frame;
  const defending = (isAggressive: boolean) => ({
    contenders: attackContenders(table, attacker, frame, isAggressive).toReversed(),
    target: attacker,
  });
  const effects = (isAggressive: boolean): Frame[] => [{ ...frame, type: 'fightAttack', isAggressive }];
  return {
    seat: target,
    kind: 'defence',
    rule: 'BM-25',
    prompt: `${nameOf(attacker)} attacks you`,
    hint: `If you lose, ${nameOf(attacker)} picks your penalty. A tie does nothing.`,
    entries: [
      {
        id: 'defend',
        verb: 'defend',
        label: 'Defend',
        detail: 'Roll with DEF. A win only stops the attack.',
        ...defending(false),
        effects: effects(false),
      },
      offerUnless(
        distance > 0 ? { reason: 'You cannot shoot back at a marksman.', rule: 'BM-89' } : null,
        {
          id: 'fight-back',
          verb: 'fightBack',
          label: 'Defend aggressively',
          detail: `Roll with ATT. A win costs ${nameOf(attacker)} a turn.`,
          ...defending(true),
        },
        effects(true),
      ),
    ],
  };
}

export function fightAttack(play: Play, frame: FrameOf<'fightAttack'>): void {
  const { player, target, isAggressive } = frame;
  const outcome = fight(play, 'attack', ...attackContenders(play.table, player, frame, isAggressive));
  if (outcome === 'won' && !isSavedByBodyGuard(play, target))
    interrupt(play, { type: 'penalty', player, loser: target });
  if (outcome === 'lost' && isAggressive)
    interrupt(play, { type: 'loseTurns', player, turns: 1, cause: 'aggressiveDefence' });
}

/** BM-98, BR-45. */
const canHunt = (hunter: CharacterId, loser: Player): boolean =>
  hasAbility(hunter, 'bountyHunt') && sideOf(loser.id) === 'rebels' && isAtLarge(loser);

/** BR-24: a hunter who is Wanted collects nothing. */
const bountyFor = (hunter: Player, loser: CharacterId): number => (isWanted(hunter) ? 0 : CHARACTERS[loser].bounty);

function bountyHunt(table: Table, hunter: CharacterId, loser: CharacterId): Entry[] {
  if (!canHunt(hunter, playerIn(table, loser))) return [];
  const amount = bountyFor(playerIn(table, hunter), loser);
  return [
    {
      id: 'bounty-hunt',
      verb: 'bountyHunt',
      label: `Take ${nameOf(loser)} to Jail`,
      detail:
        amount > 0 ? `The bank pays you a ${dollars(amount)} bounty.` : 'You are Wanted, so you collect no bounty.',
      target: loser,
      cash: amount,
      effects: [
        announcing(abilityUsed(hunter, 'bountyHunt')),
        { type: 'collect', player: hunter, amount, rule: 'BM-98', why: `as the bounty on ${nameOf(loser)}` },
        { type: 'sendToJail', player: loser, cause: 'bountyHunt' },
      ],
    },
  ];
}

const losingTurns = (player: CharacterId, turns: number): Frame => ({
  type: 'loseTurns',
  player,
  turns,
  cause: 'defeat',
});

const lostTurnsEntry = (loser: CharacterId, turns: 1 | 2): Entry => ({
  id: 'lose-turn',
  verb: 'loseTurns',
  label: `${nameOf(loser)} loses ${turns === 1 ? 'a turn' : 'two turns'}`,
  target: loser,
  effects: [losingTurns(loser, turns)],
});

function fineEntry(table: Table, winner: CharacterId, loser: CharacterId, cash: number, rule: RuleId) {
  const effects = [owing(loser, cash, rule, 'for the defeat', winner)];
  const warning = fineWarning(table, winner, loser, cash);
  return { id: 'take-cash', verb: 'takeCash', target: loser, cash, ...warning, effects } satisfies Partial<Offer>;
}

export function penaltyPrompt({ table }: Play, { player, loser }: FrameOf<'penalty'>): Prompt {
  const name = nameOf(loser);
  const items = playerIn(table, loser).items.map((card): Entry => ({
    id: `item:${card}`,
    verb: 'takeItem',
    label: `Take the ${cardTitle(table, card)}`,
    target: loser,
    card,
    effects: [
      { type: 'takeItem', player, card },
      noting(player, 'BM-26', `${nameOf(player)} took ${name}'s ${cardTitle(table, card)}.`),
    ],
  }));
  return {
    seat: player,
    kind: 'penalty',
    rule: 'BM-26',
    prompt: `You beat ${name}: pick the penalty`,
    entries: [
      { ...fineEntry(table, player, loser, ATTACK_FINE, 'BM-26'), label: `Take ${dollars(ATTACK_FINE)}` },
      lostTurnsEntry(loser, 1),
      ...items,
      ...bountyHunt(table, player, loser),
    ],
  };
}

export function duel(play: Play, { player, target }: FrameOf<'duel'>): void {
  const outcome = fight(play, 'duel', ...duelContenders(play.table, player, target));
  if (outcome === 'lost') interrupt(play, losingTurns(player, 2));
  if (outcome === 'won' && !isSavedByBodyGuard(play, target)) interrupt(play, losingTurns(target, 2));
}

export function dogfight(play: Play, { player, target }: FrameOf<'dogfight'>): void {
  const outcome = fight(play, 'dogfight', ...dogfightContenders(play.table, player, target));
  if (outcome === 'tied' || (outcome === 'won' && isSavedByBodyGuard(play, target))) return;
  const [winner, loser] = outcome === 'won' ? [player, target] : [target, player];
  interrupt(play, { type: 'dogfightPenalty', player: winner, loser });
}

export function dogfightPenaltyPrompt({ table }: Play, { player, loser }: FrameOf<'dogfightPenalty'>): Prompt {
  const name = nameOf(loser);
  const fine = fineEntry(table, player, loser, DOGFIGHT_FINE, 'BM-29');
  const label = `${name} loses a turn and pays you ${dollars(DOGFIGHT_FINE)}`;
  return {
    seat: player,
    kind: 'penalty',
    rule: 'BM-29',
    prompt: `You outflew ${name}: pick the penalty`,
    entries: [{ ...fine, label, effects: [losingTurns(loser, 1), ...fine.effects] }, lostTurnsEntry(loser, 2)],
  };
}
