import { SIDES, sideName, type GameEvent } from '@shared/play';
import { lastRound } from '@shared/x-wing/mission';
import { useEffect, useState } from 'react';
import { tryRequest } from '../../../client/requests';
import { useApp } from '../../../client/store';
import { namesOn } from '../../../ui/holders';
import { Grades } from '../panels/Grades';
import { InitiativeMark, Objectives, hasMission } from '../panels/Mission';
import { killsBy, shipsLeft, torpedoesOnTable } from '../standing';
import { useLog, type TrenchUpdate } from '../state';

/** The losses from before the log that this screen was sent, read a page at a time. */
async function lossesBefore(step: number): Promise<GameEvent[]> {
  const reply = step > 0 ? await tryRequest('earlierLog', { before: step }) : null;
  if (!reply?.ok || reply.value.from >= step) return [];
  const { from, events } = reply.value;
  return [...(await lossesBefore(from)), ...events.filter(({ type }) => type === 'destroyed')];
}

function useEarlierLosses(): GameEvent[] {
  const earlier = useApp((state) => state.earlier);
  const [losses, setLosses] = useState<GameEvent[]>([]);
  useEffect(() => {
    let isWanted = true;
    void lossesBefore(earlier.from).then((found) => isWanted && setLosses(found));
    return () => void (isWanted = false);
  }, [earlier]);
  return losses;
}

const Count = ({ amount, one, many }: { amount: number; one: string; many: string }) => (
  <span>
    <b>{amount}</b> {amount === 1 ? one : many}
  </span>
);

/** Who plays each side, and what it has left to win with. */
export function Standing({ update }: { update: TrenchUpdate }) {
  const [{ view }, { score }] = [update, update.aids];
  const events = [...useEarlierLosses(), ...useLog()];
  return (
    <ul className="panel floating tv-standing" aria-label="Standing">
      {SIDES.map((side) => (
        <li key={side} className={side}>
          <p>
            <bdi className="clipped">{namesOn(side, update) || 'The computer'}</bdi>
            {hasMission(update) && <InitiativeMark update={update} side={side} />}
            <small>{sideName(side, view.seats)}</small>
          </p>
          <p>
            <Count amount={shipsLeft(view, side)} one="ship" many="ships" />
            <Count amount={killsBy(side, view, events)} one="kill" many="kills" />
            {hasMission(update) ? (
              score && <Count amount={score[side]} one="point" many="points" />
            ) : side === 'rebels' ? (
              <Count amount={torpedoesOnTable(view)} one="torpedo" many="torpedoes" />
            ) : (
              <Count amount={lastRound(view) - view.round} one="more round" many="more rounds" />
            )}
          </p>
          {view.mission.game === 'scenario' && <Objectives update={update} side={side} />}
          {view.mission.challenge?.side === side && <Grades grades={update.aids.grades} />}
        </li>
      ))}
    </ul>
  );
}
