// The requests with which the host invites guests and looks after them.
import { messageOf } from '@engine/refusal';
import { linkTo, type Address } from '@shared/protocol/party';
import { gameById } from '../games/registry';
import type { Handlers, Listening, Services } from './services';

/** The year of the film, above the ports that need root. */
const USUAL_PORT = 4977;

export function hostingHandlers({ saves, host, network, onFault }: Services) {
  const { party } = host;
  let state: {
    addresses: Address[];
    address: string | null;
    listening: Listening | null;
    problem: string | null;
  } | null = null;
  /** Starting and stopping take turns. */
  let queue = Promise.resolve();
  const inTurn = (work: () => Promise<void>) => (queue = queue.catch(() => undefined).then(work));

  function show(): void {
    if (!state && !host.hosting) return;
    const { key, publicUrl, isLocked } = party.book;
    const { listening, address } = state ?? {};
    host.hosting = state && {
      link: listening && address ? linkTo({ address, port: listening.port, publicUrl }, key) : null,
      problem: state.problem,
      address: state.address,
      addresses: state.addresses,
      publicUrl,
      isLocked,
      gathering: party.gathering,
      guests: party.guests,
    };
    host.emit('hosting', host.hosting);
  }

  /** The address and the port are kept between evenings, since a browser remembers its seat by them. */
  async function listen(): Promise<void> {
    await state?.listening?.close();
    const { book } = party;
    const addresses = await network.addresses();
    const address = (addresses.find((each) => each.address === book.address) ?? addresses[0])?.address ?? null;
    state = { addresses, address, listening: null, problem: null };
    try {
      if (address === null) throw new Error('this computer is on no network');
      const at = { address, port: book.port ?? USUAL_PORT, publicUrl: book.publicUrl };
      state.listening = await network.listen(at).catch(() => network.listen({ ...at, port: 0 }));
      party.prefer({ port: state.listening.port });
    } catch (error) {
      state.problem = `Guests cannot join: ${messageOf(error)}.`;
    }
    show();
  }

  const start = () => inTurn(async () => void (state?.listening || (await listen())));

  party.on('changed', show);
  // The host asked for this campaign's guests before, and has not stopped since.
  host.on('opened', () => void (party.isTableShared && start().catch(onFault)));

  return {
    invite() {
      party.share(true);
      return start();
    },
    stopHosting() {
      party.share(false);
      return inTurn(async () => {
        await state?.listening?.close();
        state = null;
        show();
      });
    },
    offerGame({ plan }) {
      if (!plan || !state) return party.offer(null);
      const game = gameById(plan.game);
      const campaign = plan.campaign === undefined ? null : saves.store.campaigns.row(plan.campaign);
      const title = campaign?.name ?? game.title;
      party.offer({ ...plan, game, title, seats: game.seatsFor(plan.setup), campaign: campaign?.created_at ?? null });
    },
    async setHosting(preferences) {
      party.prefer(preferences);
      if (state && (preferences.address ?? preferences.publicUrl) !== undefined) await inTurn(listen);
    },
    moveGuest: ({ id, seats }) => party.move(party.guest(id), seats),
    declineGuest: ({ id }) => party.decline(party.guest(id)),
    removeGuest: ({ id, locksOut }) => party.remove(party.guest(id), locksOut),
    coverGuest: ({ id, by }) => party.cover(party.guest(id), by),
    freeSeat: ({ seat, holder }) => party.unseat(seat, holder),
  } satisfies Partial<Handlers>;
}
