// Validates and serves each request from the window.
import { randomInt } from 'node:crypto';
import type { Game } from '@engine/game';
import { Refusal, messageOf, parseOrRefuse } from '@engine/refusal';
import { requestSchemas, type Method, type Reply, type Request, type Responses } from '@shared/ipc';
import { MAX_SEED, peopleOn, type Holders, type Seat, type Side } from '@shared/play';
import type { z } from 'zod';
import { gameById } from '../games/registry';
import type { SavedGame, SavedGames } from '../storage/saved-games';
import type { Think } from './bot-thread';
import { Session } from './session';

type Handlers = { [M in Method]: (params: Request<M>) => Responses[M] | Promise<Responses[M]> };

function checkHolders(game: Game, seats: Seat[], holders: Holders): void {
  const empty = seats.find((seat) => !Object.hasOwn(holders, seat.id));
  if (empty) throw new Refusal(`Nobody holds ${empty.label}.`);
  if (Object.keys(holders).length > seats.length) throw new Refusal('There are more holders than seats.');
  if (!game.hasSideSecrets) return;

  // RU-1.
  const people = (side: Side) => peopleOn(side, seats, holders);
  const turncoat = people('rebels').find((name) => people('imperials').includes(name));
  if (turncoat) throw new Refusal(`${turncoat} has seats on both sides. Give the two sides' players different names.`);
}

function handlersFor(store: () => SavedGames, think: Think): Handlers {
  let session: Session | null = null;
  const switchTo = (next: Session | null) => {
    session?.close();
    session = next;
  };
  const begin = (saved: SavedGame) => {
    const next = new Session(saved, store(), think);
    // A game that cannot be shown must not become the open one, or each reload would return to it.
    const update = next.update();
    switchTo(next);
    return update;
  };
  const current = () => {
    if (!session) throw new Refusal('No game is open.');
    return session;
  };
  const acting = async (act: (open: Session) => void | Promise<void>) => {
    const open = current();
    await act(open);
    return open.update();
  };

  return {
    home: () => ({ resumable: store().latestUnfinished(), openGame: session?.id ?? null, settings: store().settings }),
    saveSettings(settings) {
      store().settings = settings;
      return null;
    },
    seats: ({ game, setup }) => gameById(game).seatsFor(setup),
    newGame({ game: id, setup, holders, seed = randomInt(MAX_SEED) }) {
      const game = gameById(id);
      checkHolders(game, game.seatsFor(setup), holders);
      return begin(store().create({ game, setup, seed }, holders));
    },
    openGame: ({ id }) => begin(store().open(id)),
    closeGame() {
      switchTo(null);
      return null;
    },
    choose: (choice) => acting((open) => open.choose(choice)),
    advance: ({ step }) => acting((open) => open.advance(step)),
    liftCurtain: () => acting((open) => open.liftCurtain()),
    standIn: ({ seat, on }) => acting((open) => open.setStandIn(seat, on)),
    muteOffers: ({ seat, on }) => acting((open) => open.muteOffers(seat, on)),
    ask: ({ question }) => current().answer(question),
  };
}

const isMethod = (method: unknown): method is Method =>
  typeof method === 'string' && Object.hasOwn(requestSchemas, method);

/** The function it returns never throws: whatever goes wrong comes back as a reply. */
export function requestServer(store: () => SavedGames, think: Think, onFault: (error: unknown) => void) {
  const handlers = handlersFor(store, think);
  return async (method: unknown, params: unknown): Promise<Reply<unknown>> => {
    try {
      if (!isMethod(method)) throw new Refusal('That is not a known request.');
      const valid = parseOrRefuse(requestSchemas[method] as z.ZodType, params, 'That request');
      return { ok: true, value: await (handlers[method] as (params: unknown) => unknown)(valid) };
    } catch (error) {
      if (error instanceof Refusal) return { ok: false, kind: 'refusal', message: error.message };
      onFault(error);
      return { ok: false, kind: 'fault', message: messageOf(error) };
    }
  };
}
