import { Cards, Words } from '../panels/Middle';
import type { Act, ActOf } from '../stage/act';
import { useHasReached } from '../stage/cues';
import type { MonopolyUpdate } from '../state';
import { CUES } from '../timing';
import { DeedCard } from './DeedCard';

interface Props<Shown> {
  update: MonopolyUpdate;
  act: Shown;
  /** Something else needs the room. */
  isBrief?: boolean;
}

function Turn({ update, act, isBrief }: Props<ActOf<'turn'>>) {
  const { cards, thrown, told, sale } = act;
  const hasLanded = useHasReached(thrown, CUES.rolled.landed);
  // The dice speak for themselves once there is something to decide.
  const isNews = told && (update.decisions.length === 0 || (told.type !== 'rolled' && told.type !== 'orderRolled'));
  return (
    <>
      {isNews && <p className="told">{hasLanded && told.text}</p>}
      <Cards act={act} />
      {(cards.length === 0 || sale === 'offered') && <DeedCard update={update} act={act} isBrief={isBrief} />}
    </>
  );
}

/** The words of the act on show, under its pictures. */
export const Papers = ({ update, act, isBrief }: Props<Act>) => (
  <div className="phone-papers" data-act={act.kind}>
    {act.kind === 'turn' ? <Turn update={update} act={act} isBrief={isBrief} /> : <Words update={update} act={act} />}
  </div>
);
