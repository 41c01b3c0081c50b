// Saved games for the benches to open, and the window's end of the protocol to open them with.
import { randomUUID } from 'node:crypto';
import { botChoice } from '@engine/bot-seats';
import type { Match, Origin } from '@engine/match';
import type { Choice, Decision, Holder, Holders, Seat } from '@shared/play';
import type { Method, Reply, Request, Responses } from '@shared/protocol/messages';
import { Host } from '../src/main/host/host';
import { playTrial } from '../src/main/host/trials';
import { libraryOf } from '../src/main/library';
import type { SavedGame } from '../src/main/storage/saved-game';
import type { SavedGames } from '../src/main/storage/saved-games';
import { SavesFolder } from '../src/main/storage/saves-folder';
import { openEndpoint } from '../src/main/transport/endpoint';

const CADET: Holder = { type: 'computer', level: 'cadet' };
const SEATINGS = {
  computers: () => CADET,
  aces: (): Holder => ({ type: 'computer', level: 'ace' }),
  versus: ({ side }: Seat): Holder => (side === 'rebels' ? { type: 'person', name: 'Ann' } : CADET),
  people: ({ side }: Seat): Holder => ({ type: 'person', name: side === 'rebels' ? 'Ann' : 'Bo' }),
};
export type Seating = keyof typeof SEATINGS;

export const holdersFor = ({ game, setup }: Origin, seating: Seating): Holders =>
  Object.fromEntries(game.seatsFor(setup).map((seat) => [seat.id, SEATINGS[seating](seat)]));

export type Policy = (match: Match, decision: Decision) => Choice;
export const cadet: Policy = (match, decision) => botChoice(match, decision, 'cadet');

/** Starts a game between computers, and saves each choice until `isThere`. */
export function playSaved(
  store: SavedGames,
  origin: Origin,
  isThere: (match: Match) => boolean,
  policy = cadet,
): SavedGame {
  const saved = store.create(origin, holdersFor(origin, 'computers'));
  const { match } = saved;
  while (!isThere(match)) {
    const [decision] = match.waiting;
    if (!decision) throw new Error(`The ${origin.game.shortTitle} ended too soon, at step ${match.position.step}.`);
    match.choose(policy(match, decision), undefined, true);
  }
  return saved;
}

function unused(): never {
  throw new Error('No bench asks for this.');
}

/** Serves requests as the app does, on a real folder. Every table is paused, so that no bot plays during a trial. */
export function connect(folder: string) {
  const saves = new SavesFolder(folder);
  const onFault = console.error;
  const host = new Host(saves, onFault);
  host.on('opened', () => host.table?.setPlayback({ isPaused: true, isSkipping: false }));
  const library = libraryOf({
    saves,
    host,
    onFault,
    tryOut: async (trial) => playTrial(trial),
    think: unused,
    network: { addresses: unused, listen: unused },
    copyText: unused,
    openedFiles: [],
    dialogs: { pickSource: unused, pickTarget: unused },
    installation: {
      version: '',
      runsOn: unused,
      licences: unused,
      logFile: unused,
      readLog: unused,
      openFolder: unused,
    },
  });
  let reply: Reply<unknown>;
  const endpoint = openEndpoint(host, { seats: 'all', library }, (message) => {
    if (message.type === 'reply') ({ reply } = message);
  });

  /** One at a time. */
  async function request<M extends Method>(method: M, params: Request<M>): Promise<Responses[M]> {
    await endpoint.receive({ id: randomUUID(), method, params });
    if (!reply.ok) throw new Error(`${method}: ${reply.message}`);
    return reply.value as Responses[M];
  }
  return { saves, host, request };
}

export type Client = ReturnType<typeof connect>;
