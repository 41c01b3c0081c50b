// The requests with which the host invites guests and looks after them.
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '@engine/refusal';
import { isLoopback } from '@shared/protocol/library';
import { linkTo, type HostingView } from '@shared/protocol/party';
import { gameById } from '../games/registry';
import { GameSession } from '../host/game-session';
import { redrawIfForeseeable } from '../host/origins';
import { Listener } from './listener';
import type { Handlers, Services } from './services';
import { tunnelOrigin } from './tunnel';

/** How often to look for a network that has come or gone, in milliseconds. */
const LOOK_EVERY = 5000;

export function hostingHandlers({ saves, host, network, copyText, onFault }: Services) {
  const { party } = host;
  const listener = new Listener(network);
  /** Set for as long as the app hosts. */
  let lookout: NodeJS.Timeout | undefined;
  let isInviting = false;
  /** Starting, moving and stopping take turns. */
  let queue = Promise.resolve();
  let isMoving = false;

  function inTurn(work: () => Promise<unknown>): Promise<void> {
    const run = async () => {
      isMoving = true;
      await work().finally(() => (isMoving = false));
      show();
    };
    return (queue = queue.then(run, run));
  }

  function view(): HostingView {
    const { book, gathering, guests } = party;
    const { at, addresses } = listener;
    return {
      link: at && linkTo(at, book.key),
      problem: listener.problemWith(book),
      address: at?.address ?? null,
      port: at?.port ?? null,
      addresses,
      publicUrl: book.publicUrl,
      isLocked: book.isLocked,
      isInviting,
      gathering,
      guests,
    };
  }

  function show(): void {
    // Between one address and the next there is nothing to say.
    if (isMoving) return;
    const hosting = lookout ? view() : null;
    if (!isDeepStrictEqual(hosting, host.hosting)) host.emit('hosting', (host.hosting = hosting));
  }

  /** The first address and port that work are kept. Only the host's own choice replaces them. */
  async function listen(): Promise<void> {
    const { book, guests } = party;
    await listener.settle(book, !guests.some(({ isHere }) => isHere));
    const { at } = listener;
    if (at && book.port === null) party.prefer({ port: at.port });
    if (at && book.address === null && !isLoopback(at.address)) party.prefer({ address: at.address });
  }

  const start = () =>
    inTurn(async () => {
      await listen();
      lookout ??= setInterval(() => void inTurn(async () => lookout && listen()).catch(onFault), LOOK_EVERY).unref();
    });

  party.on('changed', show);
  // The host asked for this campaign's guests before, and has not stopped since.
  host.on('opened', () => void (party.isTableShared && start().catch(onFault)));

  return {
    invite() {
      const session = party.isTableShared ? undefined : host.table?.session;
      if (session instanceof GameSession) redrawIfForeseeable(session.branch);
      if (session) party.share(true);
      return start();
    },
    stopHosting() {
      party.share(false);
      return inTurn(async () => {
        clearInterval(lookout);
        lookout = undefined;
        party.sayGoodbye();
        await listener.close();
      });
    },
    showInvitation({ on }) {
      isInviting = on;
      show();
    },
    async copyLink() {
      if (!host.hosting?.link) throw new Refusal('There is no link to copy.');
      await copyText(host.hosting.link);
    },
    offerGame({ plan }) {
      if (!plan || !lookout || host.table) return party.offer(null);
      const game = gameById(plan.game);
      const campaign = plan.campaign === undefined ? null : saves.store.campaigns.row(plan.campaign);
      const title = campaign?.name ?? game.title;
      party.offer({ ...plan, game, title, seats: game.seatsFor(plan.setup), campaign: campaign?.created_at ?? null });
    },
    async setHosting({ isLocked, ...place }) {
      if (place.address && !listener.addresses.some(({ address }) => address === place.address))
        throw new Refusal(`${place.address} is not one of this computer's addresses.`);
      if (typeof place.publicUrl === 'string') place.publicUrl = tunnelOrigin(place.publicUrl);
      if (isLocked !== undefined) party.prefer({ isLocked });
      if (Object.keys(place).length === 0) return;
      await inTurn(async () => {
        await listener.close();
        party.prefer(place);
        if (lookout) await listen();
      });
    },
    moveGuest: ({ id, seats }) => party.move(party.guest(id), seats),
    declineGuest: ({ id }) => party.decline(party.guest(id)),
    removeGuest: ({ id, locksOut }) => party.remove(party.guest(id), locksOut),
    coverGuest: ({ id, by }) => party.cover(party.guest(id), by),
    freeSeat: ({ seat, holder }) => party.unseat(seat, holder),
    freeHostSeats() {
      party.unseat(party.gathering?.places.flatMap(({ id, heldBy }) => (heldBy === 'host' ? id : [])) ?? []);
    },
  } satisfies Partial<Handlers>;
}
