import { SIDES, peopleAt, sideName } from '@shared/play';
import { listed } from '@shared/words';
import { useSyncExternalStore, type ReactNode } from 'react';
import type { Camera } from '../../../table/camera';
import { holderName } from '../../../ui/holders';
import { hasMission } from '../panels/Mission';
import { decisionOf, type TrenchUpdate } from '../state';
import { trenchRunTable } from '../table-ui';
import { countdown, roundInWords } from '../wording';

function Status({ update, isLooking }: { update: TrenchUpdate; isLooking: boolean }) {
  const { holders, waitingFor, automatic, result, view } = update;
  const decision = decisionOf(update);
  const you = decision && holderName(holders[decision.seat]);
  const people = peopleAt(waitingFor, holders).filter((name) => name !== you);
  // The bar has room for two names.
  const others = people.length > 1 ? `${people.length} more` : people[0];
  if (you)
    return (
      <p className="clipped yours">
        Waiting for <bdi>{others ? `you and ${others}` : `you, ${you}`}</bdi>
      </p>
    );
  // The panel below says it, unless it is covered.
  if (isLooking && people.length > 0 && !automatic)
    return (
      <p className="clipped">
        Waiting for <bdi>{listed(people)}</bdi>
      </p>
    );
  const { score } = update.aids;
  const scores = score && SIDES.map((side) => `${sideName(side, view.seats)} ${score[side]}`).join(' · ');
  return <p className="clipped">{result ? 'Game over' : (scores ?? countdown(view))}</p>;
}

interface Props {
  update: TrenchUpdate;
  camera: Camera;
  isLooking: boolean;
  onLook: () => void;
  menu: ReactNode;
}

/** It lies over the top of the table. */
export function Bar({ update, camera, isLooking, onLook, menu }: Props) {
  const isWhole = useSyncExternalStore(camera.subscribe, () => camera.mode === 'whole');
  const phase = trenchRunTable.phases(update).find(({ isCurrent }) => isCurrent);
  return (
    <header>
      <div>
        <h1 className="clipped">
          {roundInWords(update)}
          {phase && ` · ${phase.label}`}
        </h1>
        <Status update={update} isLooking={isLooking} />
      </div>
      <button className="quiet" aria-label="Whole table" aria-pressed={isWhole} onClick={() => camera.toggleWhole()}>
        <svg className="sign" viewBox="0 0 22 22" aria-hidden>
          <path d="M2 8V4h5M15 4h5v4M20 14v4h-5M7 18H2v-4M7 11h8" />
        </svg>
      </button>
      <button
        className="quiet"
        aria-label={hasMission(update) ? 'Mission, ships and log' : 'Ships, trench and log'}
        aria-pressed={isLooking}
        onClick={onLook}
      >
        <svg className="sign" viewBox="0 0 22 22" aria-hidden>
          <path d="M6 2h10a2 2 0 0 1 2 2v14a2 2 0 0 1 -2 2H6a2 2 0 0 1 -2 -2V4a2 2 0 0 1 2 -2zM11 6l2.5 6L11 11l-2.5 1zM8 16h6" />
        </svg>
      </button>
      {menu}
    </header>
  );
}
