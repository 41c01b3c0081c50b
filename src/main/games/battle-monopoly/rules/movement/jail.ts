// Going to Jail, and the ways out (MB-13, MB-14, BM-80, BR-47 to BR-52).
import { ALIGNMENT_NAMES, AT } from '@shared/battle-monopoly/board';
import { hasAbility, nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { reworded } from '@shared/battle-monopoly/edition';
import { lockedUp } from '@shared/battle-monopoly/outcomes';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type CardId, type Player, type Table } from '@shared/battle-monopoly/table';
import type { RuleId } from '@shared/play';
import { count, listed } from '@shared/words';
import { cardTitle } from '../../cards/faces';
import { heldAs, itemOf } from '../drawing/belongings';
import { discard, usingCard } from '../drawing/decks';
import type { CauseOf, FrameOf } from '../frames';
import { paying } from '../money/cash';
import { currentTurn, isWanted, ownTurn, shortOf } from '../players';
import { decline, offerUnless, type Entry, type Prompt } from '../prompt';
import { liftBlockade } from '../spans';
import { abilityUsed, announce, interrupt, note, noting, type Play } from '../state';
import { place } from './moving';

export const BAIL = 50;
export const JAIL_TURNS = 3;
export const BREAK_OUT_FEE = 20;

/** Each cause's words, which complete "Luke was sent to Jail …", and its rule. */
export const jailings = (prisoner: CharacterId): Record<CauseOf<'sendToJail'>, [why: string, rule: RuleId]> => ({
  card: ['by a card', 'MB-13'],
  goToJail: ['by the Go To Jail space', 'MB-13'],
  thirdDouble: ['for a third double', 'MB-3'],
  captured: ['as a captive of the Imperial-owned Star Destroyer, with no bail', 'BR-51'],
  arrest: ['by Vader', 'BM-97'],
  bountyHunt: ['by Boba', 'BM-98'],
  jabba: ['by Jabba', 'BM-90'],
  blockade: ['for failing to run the blockade', 'BM-101'],
  treason: [`for attacking a fellow ${ALIGNMENT_NAMES[sideOf(prisoner)]}`, 'BR-73'],
  wanted: ['for being Wanted', 'BR-50'],
  crimeBoss: ["for keeping the Crime Boss's company", 'card:16'],
  moff: ['by a Moff who favours the Rebels', 'card:13'],
});

/** These complete "Luke got out of Jail …". A `helper` is always the player whose turn it is. */
export const releases = (helper: CharacterId): Record<CauseOf<'release'>, [why: string, rule: RuleId]> => ({
  bail: ['on bail', 'MB-14'],
  doubles: ['by rolling doubles', 'MB-14'],
  jailCard: ['with a jail card', 'MB-14'],
  handComputer: ['with a Hand Computer', 'BR-94'],
  breakOut: [`with ${nameOf(helper)}'s help`, 'BR-52'],
  rebelArrived: [`when ${nameOf(helper)} arrived`, 'BR-51'],
  served: ['after three turns', 'BR-51'],
  cleared: ['after a turn there, and is no longer Wanted', 'BM-100'],
});

/** BR-12: being sent somewhere does not count as landing there, and it ends the player's own turn. */
export function sendAway(play: Play, player: Player, to: number): void {
  place(play, player, to, 'sent');
  const turn = ownTurn(play.table, player.id);
  if (turn) turn.isCutShort = true;
}

/** BR-49: this player is not locked up when sent to Jail. */
export const onlyVisitsJail = (player: Player): boolean =>
  hasAbility(player.id, 'droid') || (hasAbility(player.id, 'jailer') && !isWanted(player));

export function sendToJail(play: Play, { player: id, cause }: FrameOf<'sendToJail'>): void {
  if (!onlyVisitsJail(playerIn(play.table, id))) return interrupt(play, { type: 'handComputer', player: id, cause });
  announce(play, abilityUsed(id, hasAbility(id, 'droid') ? 'droid' : 'jailer'));
  interrupt(play, { type: 'visitJail', player: id, cause });
}

export function visitJail(play: Play, { player: id, cause }: FrameOf<'visitJail'>): void {
  const player = playerIn(play.table, id);
  const [rule, excuse] = onlyVisitsJail(player)
    ? ['BR-49', hasAbility(id, 'droid') ? 'a droid only ever visits' : 'a Stormtrooper who is not Wanted only visits']
    : ['BR-48', 'used a Hand Computer and only visits'];
  note(
    play,
    id,
    rule,
    reworded(play.table, `${nameOf(id)} was sent to Jail ${jailings(id)[cause][0]}, but ${excuse}.`),
  );
  sendAway(play, player, AT.jail);
}

export function imprison(play: Play, { player: id, cause }: Omit<FrameOf<'imprison'>, 'type'>): void {
  const player = playerIn(play.table, id);
  const [why, rule] = jailings(id)[cause];
  const { items } = player;
  const lost = items.length > 0 ? `, and lost the ${listed(items.map((card) => cardTitle(play.table, card)))}` : '';
  announce(play, {
    type: 'jailed',
    player: id,
    rule,
    text: `${nameOf(id)} was sent to Jail ${reworded(play.table, why)}${lost}.`,
  });
  sendAway(play, player, AT.jail);
  Object.assign(player, lockedUp(cause === 'captured'));
  for (const card of items) discard(play, { card });
  liftBlockade(play, id, 'in Jail');
}

/** BR-48. Without a Hand Computer there is nothing to ask. */
export function handComputerPrompt({ table }: Play, { player, cause }: FrameOf<'handComputer'>): Prompt {
  const card = itemOf(playerIn(table, player), 'handComputer');
  const warning = { reason: reworded(table, 'You lose every Item, the Hand Computer too.'), rule: 'BM-80' };
  const detail = 'You only visit, and keep your other Items.';
  return {
    seat: player,
    kind: 'handComputer',
    rule: 'BR-48',
    prompt: reworded(table, `You are being sent to Jail ${jailings(player)[cause][0]}`),
    cards: card ? [card] : [],
    entries: [
      ...(card ? [usingCard(table, card, 'hand-computer', detail, { type: 'visitJail', player, cause })] : []),
      { ...decline('Go to Jail', [{ type: 'imprison', player, cause }]), warning },
    ],
  };
}

export function release(play: Play, { player, cause }: Omit<FrameOf<'release'>, 'type'>): void {
  const [why, rule] = releases(currentTurn(play.table).player)[cause];
  playerIn(play.table, player).jail = null;
  announce(play, {
    type: 'freed',
    player,
    rule,
    text: reworded(play.table, `${nameOf(player)} got out of Jail ${why}.`),
  });
}

export function jailHint({ id, jail }: Player): string {
  const left = JAIL_TURNS - (jail?.turns ?? 0);
  if (jail?.isCaptive) {
    return `A captive has no bail. You are free ${left > 0 ? `after ${count(left, 'more turn')}` : 'after this turn'}, or when a Rebel lands on Jail.`;
  }
  if (hasAbility(id, 'jailer'))
    return 'End this turn in Jail and you are let out, no longer Wanted. Leave any other way and you stay Wanted.';
  return left > 0
    ? 'Pay or use a card and then move, or try for doubles.'
    : `This is your third try: without doubles you must pay ${dollars(BAIL)}.`;
}

/** A prisoner can only have a Hand Computer by trading for one. */
export function jailExits(table: Table, player: Player): Entry[] {
  if (!player.jail) return [];
  const { id } = player;
  const noBail = player.jail.isCaptive
    ? { reason: reworded(table, 'A captive of the Star Destroyer cannot buy a way out.'), rule: 'BR-51' }
    : null;
  const using = (name: string, option: string, cause: CauseOf<'release'>, card: CardId | undefined) =>
    card
      ? [
          offerUnless(noBail, { id: option, verb: 'useCard', label: `Use ${name}`, card }, [
            { type: 'discard', card },
            { type: 'release', player: id, cause },
          ]),
        ]
      : [];
  return [
    offerUnless(
      noBail ?? shortOf(player, BAIL, 'MB-14'),
      { id: 'bail', verb: 'bail', label: `Pay ${dollars(BAIL)} bail`, cash: -BAIL },
      [paying(id, BAIL, 'MB-14', 'in bail'), { type: 'release', player: id, cause: 'bail' }],
    ),
    ...using('a jail card', 'jail-card', 'jailCard', heldAs(player, 'jailCard')),
    ...using(reworded(table, 'a Hand Computer'), 'hand-computer', 'handComputer', itemOf(player, 'handComputer')),
  ];
}

/** BR-49, BR-51: the Stormtrooper, and captive Leia after three turns, are let out when their turn ends. */
export function endJailTurn(play: Play, player: Player): void {
  const { id, jail } = player;
  if (jail?.isCaptive && jail.turns >= JAIL_TURNS) release(play, { player: id, cause: 'served' });
  if (jail && jail.turns > 0 && hasAbility(id, 'jailer')) {
    player.isHunted = false;
    release(play, { player: id, cause: 'cleared' });
  }
}

/** BR-52: the prisoner may refuse Artoo's fee. */
export function breakOutPrompt({ table }: Play, { player }: FrameOf<'breakOut'>): Prompt {
  const amount = BREAK_OUT_FEE;
  return {
    seat: player,
    kind: 'breakOut',
    rule: 'BR-52',
    prompt: `Artoo will get you out of Jail for ${dollars(amount)}`,
    entries: [
      offerUnless(
        shortOf(playerIn(table, player), amount, 'BR-52'),
        { id: 'pay', verb: 'pay', label: `Pay Artoo ${dollars(amount)}`, cash: -amount },
        [
          paying(player, amount, 'BR-52', 'for a way out of Jail', 'artoo'),
          { type: 'release', player, cause: 'breakOut' },
        ],
      ),
      decline('Stay in Jail', [noting(player, 'BR-52', `${nameOf(player)} did not pay, and stays in Jail.`)]),
    ],
  };
}
