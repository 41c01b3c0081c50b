import { Cards, Words } from '../panels/Middle';
import type { Act, ActOf } from '../stage/act';
import { useHasReached } from '../stage/cues';
import { placeName } from '../stage/words';
import type { MonopolyUpdate } from '../state';
import { CUES } from '../timing';
import { DeedCard } from './DeedCard';

interface Props<Shown> {
  update: MonopolyUpdate;
  act: Shown;
  /** A list of options needs the room. */
  isBrief?: boolean;
}

/** These have nothing to do with the space that the turn has reached, or with its last card. */
const ASIDES: readonly string[] = ['hyperspace', 'roundLimit', 'refusal', 'breakOut', 'handComputer'];

export const opensOwnTurn = ({ decisions, view }: MonopolyUpdate): boolean =>
  decisions[0]?.kind === 'turn' && view.phase === 'preMove';

function Turn({ update, act, isBrief }: Props<ActOf<'turn'>>) {
  const { cards, thrown, told, sale, space } = act;
  const [decision] = update.decisions;
  const hasLanded = useHasReached(thrown, CUES.rolled.landed);
  if (opensOwnTurn(update)) return <p className="told">{placeName(update.view, space)}</p>;
  // The dice speak for themselves once there is something to decide.
  const isNews = told && (!decision || (told.type !== 'rolled' && told.type !== 'orderRolled'));
  const isAside = ASIDES.includes(decision?.kind ?? '');
  const hasDeed = !isAside && (cards.length === 0 || sale === 'offered');
  return (
    <>
      {isNews && <p className="told">{hasLanded && told.text}</p>}
      {(!isAside || decision?.cards) && <Cards act={act} />}
      {hasDeed && <DeedCard update={update} act={act} isBrief={isBrief} />}
    </>
  );
}

/** The words of the act on show, under its pictures. */
export const Papers = ({ update, act, isBrief }: Props<Act>) => (
  <div className="phone-papers" data-act={act.kind}>
    {act.kind === 'turn' ? <Turn update={update} act={act} isBrief={isBrief} /> : <Words update={update} act={act} />}
  </div>
);
