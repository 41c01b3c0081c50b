// What one viewer is shown. Every update, preview and suggestion starts here, so no secret can leave by another way.
import { withoutOrders, type Decision } from '@shared/play';
import type { Cursor, Update } from '@shared/protocol/table';
import { SavedGame } from '../storage/saved-game';
import type { Session, SideView } from './session';
import type { Viewer } from './viewer';

/** What a person is being asked, for a spectator. Its own id is left out, since it counts the seat's secret choices. */
function questionFor(viewer: Viewer, session: Session): Decision | undefined {
  if (!viewer.isSpectator || session.automatic) return undefined;
  const open = session.waiting.find(({ seat, secret }) => !secret && session.isForPeople(seat));
  const isPublic = open && session.game.hidden.isDecisionPublic(session.position.state);
  return isPublic ? { ...open, id: String(session.logFor(viewer).step) } : undefined;
}

export function visibleTo(viewer: Viewer, session: Session): SideView & Pick<Update, 'decisions' | 'question'> {
  const { side } = viewer;
  const { view, aids } = session.viewFor(side);
  const decisions = session.decisionsFor(side).filter((open) => viewer.holds(open.seat) && !viewer.hides(open));
  return { view, aids, decisions, question: questionFor(viewer, session) };
}

function saveOf({ branch }: Session): Update['save'] {
  const attempt = branch instanceof SavedGame ? branch.referee?.attempt : undefined;
  return { branch: branch.id, campaign: branch.campaignId, isFriendly: branch.isFriendly, ...(attempt && { attempt }) };
}

/** `cursor` says what the viewer has already. One from another epoch counts for nothing. */
export function updateFor(viewer: Viewer, session: Session, epoch: number, cursor: Cursor | null): Update {
  const { branch, game, position, automatic } = session;
  const { view, aids, decisions, question } = visibleTo(viewer, session);
  const log = session.logFor(viewer);
  const first = viewer.isProgram ? undefined : decisions.find(({ optional }) => !optional);
  const noUndo = session.reason(session.whyNot);
  return {
    game: game.id,
    save: session.isSaved ? saveOf(session) : null,
    epoch,
    step: log.step,
    ...log.since(cursor?.epoch === epoch ? cursor : null),
    isLate: false,
    view,
    aids: viewer.isProgram ? {} : aids,
    seats: branch.seats.flatMap(({ id }) => (viewer.holds(id) ? id : [])),
    holders: withoutOrders(branch.holders),
    decisions: decisions.map((decision) => (decision === first ? session.ranked(decision, view) : decision)),
    ...(question && { question }),
    waitingFor: session.waiting.map(({ seat }) => seat),
    automatic,
    curtain: viewer.curtain,
    result: game.result(position.state),
    history: { whyNoUndo: noUndo, whyNoRedo: noUndo },
    interventions: [],
    replay: null,
    ...session.extrasFor(viewer),
  };
}
