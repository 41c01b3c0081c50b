// What the stage shows: the event being played, else what is pointed at or being decided, else the turn so far.
import { AT, spaceAt } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyDecision, MonopolyOption } from '@shared/battle-monopoly/decision';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import type { Account, Auction, CardId, Trade } from '@shared/battle-monopoly/table';
import { isTableEvent } from '@shared/play';
import type { MonopolyUpdate, UiState } from '../state';

export type EventOf<Type extends MonopolyEvent['type']> = MonopolyEvent & { type: Type };

export type Sale = 'offered' | 'sold' | 'passed';

/** `space` gives the scenery. An act that is `isPressing` is shown even over a zoomed board. */
export type Act = { space: number; isPressing: boolean } & (
  | {
      kind: 'turn';
      player: CharacterId;
      hasDeed: boolean;
      /** The papers need most of the stage, so the figure makes way. */
      isWide: boolean;
      cards: CardId[];
      thrown?: EventOf<'rolled'>;
      /** The event whose words are the caption. */
      told?: MonopolyEvent;
      sale?: Sale;
      /** The deed has the player's own price, since it is about their move. */
      isOwnDeed: boolean;
    }
  | { kind: 'order'; event: EventOf<'orderRolled'> }
  | { kind: 'standoff'; player: CharacterId; rival: CharacterId | null; option: MonopolyOption; isAttacked: boolean }
  | { kind: 'duel'; event: EventOf<'fought'>; after: MonopolyEvent[] }
  | { kind: 'battle'; began: EventOf<'battleBegan'>; events: MonopolyEvent[] }
  | { kind: 'trade'; trade: Trade; event?: MonopolyEvent }
  | { kind: 'auction'; auction: Auction; event?: MonopolyEvent }
  | { kind: 'payment'; from: Account; to: Account; amount: number; why: string; event?: EventOf<'paid'> }
  | { kind: 'fate'; player: CharacterId; event: MonopolyEvent }
);
export type ActOf<Kind extends Act['kind']> = Extract<Act, { kind: Kind }>;

/** An attacker stands on the left, as in the fight that follows. */
export const cornersOf = ({ player, rival, isAttacked }: ActOf<'standoff'>) =>
  isAttacked && rival ? ([rival, player] as const) : ([player, rival] as const);

export interface Cues {
  update: MonopolyUpdate;
  log: MonopolyEvent[];
  playing: MonopolyEvent | null;
  pointed: number | null;
  previewed: MonopolyOption | null;
  faces: UiState['faces'];
  /** No event is played, so what would have been has not been seen. */
  isInstant: boolean;
}

const isOf =
  <Type extends MonopolyEvent['type']>(...types: Type[]) =>
  (event: MonopolyEvent | null | undefined): event is EventOf<Type> =>
    types.some((type) => type === event?.type);

const beginsTurn = isOf('turnBegan', 'turnSkipped');
const isCard = isOf('cardDrawn', 'cardPlayed');
const isTrade = isOf('tradeOffered', 'traded', 'tradeRefused');
const isAuction = isOf('auctionBegan', 'bidMade', 'auctionEnded');
/** Each of these clears the stage of the one before. */
const takesStage = isOf(
  'rolled',
  'moved',
  'cardDrawn',
  'fought',
  'battleBegan',
  'bankrupt',
  'auctionBegan',
  'bidMade',
  'auctionEnded',
  'tradeOffered',
  'traded',
  'tradeRefused',
);

const isTold = (event: MonopolyEvent) =>
  event.text !== '' && !isTableEvent(event) && !isOf('moved', 'turnBegan')(event);

/** The TV has no decision of its own, but is told the open question. */
export const askedIn = ({ decisions, question }: MonopolyUpdate): MonopolyDecision | undefined =>
  decisions[0] ?? question;

const spaceOf = ({ view }: MonopolyUpdate, player?: CharacterId | null) =>
  view.players.find(({ id }) => id === player)?.space ?? AT.go;

function battleIn(turn: MonopolyEvent[], playing: MonopolyEvent | null): Act | undefined {
  const began = turn.findLast(isOf('battleBegan'));
  if (!began) return undefined;
  const events = turn.slice(turn.indexOf(began));
  if (playing?.type !== 'battleEnded' && events.some(isOf('battleEnded'))) return undefined;
  return { kind: 'battle', began, events, space: began.target, isPressing: true };
}

function actFor(event: MonopolyEvent, after: MonopolyEvent[], space: number, isPressing: boolean): Act | undefined {
  const place = { space, isPressing };
  if (isTrade(event)) return { kind: 'trade', trade: event.trade, event, ...place };
  if (isAuction(event)) return { kind: 'auction', auction: event.auction, event, ...place };
  if (event.type === 'fought') return { kind: 'duel', event, after, ...place };
  if (event.type === 'orderRolled') return { kind: 'order', event, ...place };
  if (event.type === 'bankrupt') return { kind: 'fate', player: event.player, event, ...place };
  if (event.type === 'jailed' || event.type === 'freed')
    return { kind: 'fate', player: event.player, event, space: event.type === 'jailed' ? AT.jail : space, isPressing };
  // A payment with no sentence is part of a purchase or a trade, which keeps the stage.
  if (event.type !== 'paid' || !event.text) return undefined;
  const { from, to, amount, text } = event;
  return { kind: 'payment', from, to, amount, why: text, event, space, isPressing: false };
}

function actAbout(decision: MonopolyDecision, { update, previewed }: Cues, space: number): Act | undefined {
  const { seat, kind, trade, debt, options } = decision;
  if (trade) return { kind: 'trade', trade, space, isPressing: false };
  if (decision.auction) return { kind: 'auction', auction: decision.auction, space, isPressing: true };
  if (debt) return { kind: 'payment', from: seat, ...debt, space, isPressing: false };
  const isChallenged = kind === 'defence' || kind === 'blockade';
  const option = previewed?.contenders ? previewed : isChallenged && options.find(({ contenders }) => contenders);
  if (!option || (kind !== 'turn' && !isChallenged)) return undefined;
  const challenger = kind === 'defence' ? update.view.turn?.player : kind === 'blockade' ? 'stormtrooper' : null;
  return {
    kind: 'standoff',
    player: seat,
    rival: option.target ?? challenger ?? null,
    option,
    isAttacked: kind === 'defence',
    space,
    isPressing: false,
  };
}

/** A card stays until its drawer moves on by choice. */
function cardIn(turn: MonopolyEvent[]): CardId | undefined {
  const last = turn.findLast(
    (event) =>
      isCard(event) ||
      event.type === 'battleBegan' ||
      (event.type === 'moved' && event.cause !== 'card' && event.cause !== 'sent'),
  );
  return isCard(last) ? last.card : undefined;
}

/** How the sale of the space that the player stands on is going, by the rule that was last applied. */
function saleIn(decision: MonopolyDecision | undefined, told: MonopolyEvent | undefined): Sale | undefined {
  if (decision?.kind === 'buy') return 'offered';
  if (told?.type === 'deedsChanged' && (told.rule === 'MB-4' || told.rule === 'BR-20')) return 'sold';
  return told?.rule === 'BM-16' ? 'passed' : undefined;
}

/** A bankruptcy ends its turn, so it is shown as the next one opens. */
function ruinBefore(log: MonopolyEvent[], beganAt: number): Act | undefined {
  const earlier = log.slice(0, Math.max(0, beganAt));
  const event = earlier.slice(earlier.findLastIndex(isOf('turnBegan')) + 1).findLast(isOf('bankrupt'));
  return event && { kind: 'fate', player: event.player, event, space: AT.go, isPressing: false };
}

export function actOf(cues: Cues): Act {
  const { update, log, playing, pointed, previewed, faces, isInstant } = cues;
  const { view } = update;
  const decision = askedIn(update);
  const beganAt = log.findLastIndex(beginsTurn);
  const turn = log.slice(Math.max(0, beganAt)).filter((event) => !isTableEvent(event));
  const player = view.turn?.player ?? log[beganAt]?.player ?? view.order[0] ?? 'luke';
  const here = spaceOf(update, player);
  const latest = turn.findLast(takesStage);

  const played = playing && actFor(playing, [], here, true);
  const battle = battleIn(turn, playing);
  const asked = pointed === null && decision && actAbout(decision, cues, here);
  // A turn's own menu names the player's space, but is not about it.
  const about = decision?.kind === 'turn' ? previewed?.card : (decision?.space ?? decision?.cards?.[0]);
  const isAboutPaper = pointed !== null || about !== undefined;
  // The terms of a fight stay in sight while its spoils are chosen.
  const staysOn = latest && (!isAboutPaper || (pointed === null && decision?.kind === 'penalty'));
  const lingering = staysOn && actFor(latest, turn.slice(turn.indexOf(latest) + 1), here, false);
  const ruin = isInstant && !latest && !isAboutPaper && !turn.some(isTold) && ruinBefore(log, beganAt);
  const special = played || battle || asked || lingering || ruin;
  if (special) return special;

  const meet = pointed === null ? null : view.deeds[pointed]?.meet;
  const card = meet ?? previewed?.card ?? cardIn(turn);
  const all = !meet && decision?.cards?.length ? decision.cards : card ? [card] : [];
  const cards = pointed === null ? all : all.slice(0, 1);
  const changed = playing?.type === 'deedsChanged' ? Object.keys(playing.deeds).map(Number)[0] : undefined;
  const thrown = turn.findLast(isOf('rolled'));
  const order = log[beganAt - 1];
  const told = turn.findLast(isTold) ?? (order?.type === 'orderRolled' ? order : undefined);
  const bound = playing?.type === 'moved' ? playing.to : undefined;
  const space = pointed ?? changed ?? bound ?? previewed?.space ?? decision?.space ?? here;
  const hasTable = cards.some((each) => faces[each]?.table);
  // The deed of a card's own space would only repeat it.
  const hasRoom = cards.length === 1 && !hasTable && spaceAt(space).kind !== 'card';
  const hasDeed = pointed !== null || cards.length === 0 || hasRoom;
  return {
    kind: 'turn',
    player,
    space,
    hasDeed,
    isWide: hasTable || cards.length + Number(hasDeed) > 1,
    cards,
    thrown,
    told,
    sale: space === here ? saleIn(decision, told) : undefined,
    isOwnDeed: pointed === null && !decision,
    isPressing: isOf('rolled', 'cardDrawn')(playing) || Boolean(decision?.cards?.length),
  };
}
