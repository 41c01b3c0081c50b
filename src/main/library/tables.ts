// The requests that put a game, a replay or a lesson on the table, and what only the host may do to it there.
import { Refusal } from '@engine/refusal';
import { challengers, checkHolders, sameSides, swapSides } from '@engine/seating';
import type { Holders } from '@shared/play';
import type { Request } from '@shared/protocol/messages';
import { gameById, lessonFor } from '../games/registry';
import { GameSession } from '../host/game-session';
import { LessonSession } from '../host/lesson-session';
import { unseenOrigin } from '../host/origins';
import { ReplaySession } from '../host/replay-session';
import type { Session } from '../host/session';
import type { Table } from '../host/table';
import { savePointsOf } from '../storage/campaign-contents';
import type { SavedGame } from '../storage/saved-game';
import type { Handlers, Services } from './services';

export function tableHandlers({ saves, host, think }: Services) {
  const play = (saved: SavedGame) => host.play(saved, think);

  function opened<Kind extends Session>(kind: new (...parts: never[]) => Kind, otherwise?: string): [Kind, Table] {
    const { table } = host;
    if (table?.session instanceof kind) return [table.session, table];
    throw new Refusal(otherwise ?? table?.session.whyNot ?? 'No game is open.');
  }
  const game = () => opened(GameSession);
  const replay = () => opened(ReplaySession, 'No replay is open.');

  function newGame({
    game: id,
    setup,
    holders,
    seed,
    ...options
  }: Omit<Request<'newGame'>, 'setup'> & { setup: unknown }) {
    const game = gameById(id);
    const create = (seated: Holders) => {
      checkHolders(game, game.seatsFor(setup), seated);
      return saves.store.create(
        seed === undefined ? unseenOrigin(game, setup) : { game, setup, seed },
        seated,
        options,
      );
    };
    play(host.party.begin(holders, create));
  }

  return {
    seats: ({ game, setup }) => gameById(game).seatsFor(setup),
    newGame,
    rematch({ id }) {
      const earlier = saves.store.read(id);
      const { origin, seats, holders, campaignId, isFriendly } = earlier;
      const setup = origin.game.rights.rematch(origin.setup);
      const isChallenge = origin.game.challenges?.termsIn(setup);
      const seated = isChallenge ? sameSides(holders) : swapSides(seats, holders, origin.game.seatsFor(setup));
      newGame({ game: origin.game.id, setup, holders: seated, campaign: campaignId, friendly: isFriendly });
      game()[0].timekeeper?.inherit(earlier);
    },
    nextChallenge({ id }) {
      const { origin, holders, campaignId, isFriendly } = saves.store.read(id);
      const { challenges } = origin.game;
      const setup = challenges?.termsIn(origin.setup)?.next?.setup;
      const terms = setup ? challenges?.termsIn(setup) : null;
      if (!terms) throw new Refusal('No challenge follows this game.');
      const seated = challengers(holders, origin.game.seatsFor(setup), terms);
      // Guests are invited to a campaign, and would be left behind by a game in another.
      const campaign = host.party.isTableShared ? campaignId : undefined;
      newGame({ game: origin.game.id, setup, holders: seated, campaign, friendly: isFriendly });
    },
    openGame: ({ id }) => play(saves.store.open(id)),
    loadSavePoint: ({ id }) => play(saves.store.loadSavePoint(id)),
    playOn: () => play(replay()[0].branchOff(saves.store)),
    tryAgain: ({ step }) => play(replay()[0].tryAgain(saves.store, step)),
    startLesson: ({ game }) => host.open(new LessonSession(lessonFor(game))),
    openReplay: ({ id }) => host.open(new ReplaySession(saves.store.read(id))),
    closeGame: () => host.close(),

    setPlayback: (playback) => host.table?.setPlayback(playback),
    rehearse(choice) {
      const { table } = host;
      if (table?.session instanceof GameSession) table.session.rehearse(choice, table.sides);
    },
    reseat({ holders }) {
      const [session, table] = game();
      const { notes } = session.branch;
      const before = notes.lastId();
      session.reseat(holders, table);
      return { note: notes.all().find(({ id }) => id > before)?.text ?? null };
    },
    setFriendly: ({ on }) => game()[0].branch.setFriendly(on),
    savePoints: () => savePointsOf(saves.store.sql, game()[0].branch.gameId),
    addSavePoint: ({ name }) => game()[0].branch.addSavePoint(name),
    replayTo({ step }) {
      const [session, table] = replay();
      session.goTo(step, table);
    },
    replayBy({ direction }) {
      const [session, table] = replay();
      session.stepBy(direction, table);
    },
  } satisfies Partial<Handlers>;
}
