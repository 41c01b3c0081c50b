// What the rules announce. The log, the screens and the saves all work from these events.
import { z } from 'zod';
import type { Side } from '../play';
import { flag, keyed, kindsWith, list, object, phrase, resultFor, ruleId, sentence, type Built } from '../schema-parts';
import { TRADE_OBJECTIONS } from './bargaining';
import { SPACES } from './board';
import { ABILITIES, type Ability } from './characters';
import { MAX_PLAYERS } from './setup';
import { byPlayer, type Common, type CommonSchemas } from './table';

const MAX_ROLLS_FOR_ORDER = 200;

/** `ending` is what took the last loser out of the game, unless the round limit came first. */
export const resultSchema = ({ player }: CommonSchemas) =>
  resultFor(player, MAX_PLAYERS, ['bankruptcy', 'concession', 'roundLimit']);
export type MonopolyResult = Built<typeof resultSchema>;
export type Ending = MonopolyResult['ending'];

/** `more` holds any further fields that every event has. */
export function happeningSchema<More extends z.core.$ZodShape>(common: CommonSchemas, more: More) {
  const { player, space, region, account, dice, roll, force, muster } = common;
  const fighter = roll.extend({ label: phrase, player: player.nullable() });
  const fleet = object({ player, areMercs: flag, before: force, lost: force, roll });
  const spaceKeys = new Set(SPACES.map(String));
  const spaceKey = z.string().refine((name) => spaceKeys.has(name), 'there is no such space');
  // `player` is whom the event is about.
  const kind = kindsWith({ text: sentence, rule: ruleId, player: player.optional(), ...more });
  return z.discriminatedUnion('type', [
    kind('roundBegan', { round: common.round }),
    kind('orderRolled', { order: common.players, rolls: byPlayer(list(dice, MAX_ROLLS_FOR_ORDER)) }),
    kind(['turnBegan', 'turnSkipped', 'jailed', 'freed'], { player }),
    kind('bankrupt', { player, hasConceded: flag }),
    kind('rolled', { dice }),
    // `steps` is negative backwards, and 0 for a jump.
    kind('moved', { player, from: space, to: space, steps: common.steps, cause: common.moveCause }),
    // Every change of cash is one of these.
    kind('paid', { from: account, to: account, amount: common.cash }),
    kind('deedsChanged', { deeds: keyed(z.record(spaceKey, common.deed), SPACES.length) }),
    kind(['cardDrawn', 'cardPlayed', 'cardMoved'], { card: common.card }),
    kind('abilityUsed', { player, ability: z.enum(Object.keys(ABILITIES) as Ability[]) }),
    kind('fought', {
      kind: z.enum(['attack', 'duel', 'dogfight', 'encounter', 'blockade', 'jabba']),
      fighters: z.tuple([fighter, fighter]),
    }),
    kind('battleBegan', {
      player,
      from: region,
      target: space,
      defender: player,
      sides: object({ attack: muster, defence: muster }),
    }),
    kind('exchanged', { from: region, target: space, attack: fleet, defence: fleet }),
    kind('battleEnded'),
    kind(['auctionBegan', 'bidMade', 'auctionEnded'], { auction: common.auction }),
    kind('timeCalled', { isUp: flag }),
    kind('tradeOffered', { trade: common.trade, isCounter: flag.optional() }),
    kind('traded', { trade: common.trade }),
    kind('tradeRefused', { trade: common.trade, cause: z.enum(TRADE_OBJECTIONS).optional() }),
    // Anything else that the log should say.
    kind('noted'),
    kind('gameEnded', { result: resultSchema(common) }),
  ]);
}

/** An event as a rule announces it. */
export type Happening = Built<typeof happeningSchema<Record<never, never>>>;
/** The same, with the side of its `player`. */
export type MonopolyEvent = Happening & { side?: Side };

export type MoveCause = Common<'moveCause'>;
export type FightKind = Extract<Happening, { type: 'fought' }>['kind'];
/** One side of a fight, with its roll. */
export type Fighter = Extract<Happening, { type: 'fought' }>['fighters'][0];
/** One side of an exchange in Property Combat. */
export type Fleet = Extract<Happening, { type: 'exchanged' }>['attack'];
