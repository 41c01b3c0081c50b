// What each side must do to win.
import { SIDES } from '@shared/play';
import { capitalised } from '@shared/words';
import { EDGES, MAX_OBJECTIVES } from '@shared/x-wing/mission';
import { objectiveInWords } from '@shared/x-wing/objective-words';
import { Picture } from '../../../../ui/Picture';
import { toggled } from '../../../../ui/lists';
import { objectiveArt } from '../../objective-marks';
import { fleetOf, type Draft, type DraftObjective } from '../draft';
import { candidatesFor, mendReferences } from '../edits/forces';
import { calledIn } from '../words';
import { nameOf, useWork, type Work } from '../work';
import { Card, Choice, Figure } from './fields';

const TYPES: Record<DraftObjective['type'], string> = {
  destroy: 'Destroy ships',
  survive: 'Survive to the end',
  protect: 'Protect ships',
  leave: 'Leave by an edge',
  port: 'Hit the port',
};

function inWords(work: Work, objective: DraftObjective): string {
  const { draft } = work;
  const { type, side, edge = 'right' } = objective;
  const ships = (objective.ships ?? candidatesFor(draft, objective).map(({ key }) => key)).map(String);
  if (type === 'port') return objectiveInWords({ type, side: 'rebels' }, [], draft.rounds);
  if (ships.length === 0) return TYPES[type];
  const fleet = fleetOf(draft).map(({ ship, squad }) => ({
    id: String(ship.key),
    name: nameOf(work, ship),
    side: squad.side,
  }));
  const whole =
    type === 'protect' ? { type, side, ships } : { type, side, ships, edge, count: objective.count ?? ships.length };
  return objectiveInWords(whole, fleet, draft.rounds);
}

function ObjectiveCard({ objective, id }: { objective: DraftObjective; id: number }) {
  const work = useWork();
  const { type, side, ships } = objective;
  const candidates = candidatesFor(work.draft, objective);
  function change(draft: Draft, parts: Partial<DraftObjective>) {
    const next = { ...objective, ...parts };
    if (next.type === 'port') next.side = 'rebels';
    // The ships that it named are of no use once it is about the other side's.
    if (candidatesFor(draft, next)[0] !== candidatesFor(draft, objective)[0]) delete next.ships;
    draft.objectives[id] = next;
    mendReferences(draft);
  }
  const name = (keys: number[] | undefined) =>
    work.edit((draft) => change(draft, { ships: keys?.length ? keys : undefined }));
  return (
    <Card
      thing={{ kind: 'objective', id }}
      title={
        <>
          <Picture art={objectiveArt(type)} width={18} /> <bdi>{inWords(work, objective)}</bdi>
        </>
      }
      name={`objective ${id + 1}`}
      className={side}
    >
      <Choice
        label="Side"
        span={2}
        values={type === 'port' ? [side] : SIDES}
        value={side}
        write={(draft, next) => change(draft, { side: next })}
      >
        {(each) => calledIn(work, each)}
      </Choice>
      <Choice
        label="Must"
        span={4}
        values={Object.keys(TYPES) as DraftObjective['type'][]}
        value={type}
        write={(draft, next) => change(draft, { type: next })}
      >
        {(each) => TYPES[each]}
      </Choice>
      {type !== 'port' && (
        <div className="toggles" role="group" aria-label="Which ships">
          <button aria-pressed={!ships} onClick={() => name(undefined)}>
            All
          </button>
          {candidates.map((ship) => (
            <button
              key={ship.key}
              aria-pressed={ships?.includes(ship.key) ?? false}
              onClick={() => name(toggled(ships ?? [], ship.key))}
            >
              <bdi>{nameOf(work, ship)}</bdi>
            </button>
          ))}
        </div>
      )}
      {type !== 'port' && type !== 'protect' && (ships ?? candidates).length > 1 && (
        <Figure
          label="How many"
          value={objective.count}
          min={1}
          max={(ships ?? candidates).length}
          write={(draft, count) => change(draft, { count })}
          empty={{ words: 'all', write: (draft) => change(draft, { count: undefined }) }}
        />
      )}
      {type === 'leave' && (
        <Choice
          label="Edge"
          span={2}
          values={EDGES}
          value={objective.edge ?? 'right'}
          write={(draft, edge) => change(draft, { edge })}
        >
          {capitalised}
        </Choice>
      )}
    </Card>
  );
}

export function Objectives() {
  const work = useWork();
  const { objectives } = work.draft;
  const idle = SIDES.filter((side) => !objectives.some((objective) => objective.side === side));
  const add = () =>
    work.edit((draft) => {
      const id = draft.objectives.push({ type: 'destroy', side: idle[0] ?? 'rebels' }) - 1;
      work.select({ kind: 'objective', id });
    });
  return (
    <>
      <p className="eyebrow">Objectives: a side must meet all of its own</p>
      {objectives.map((objective, id) => (
        <ObjectiveCard key={id} {...{ objective, id }} />
      ))}
      {idle.length === 1 &&
        idle.map((side) => (
          <small key={side}>The {calledIn(work, side)} have none, so they win by stopping the other side.</small>
        ))}
      <button className="adds" disabled={objectives.length >= MAX_OBJECTIVES} onClick={add}>
        Add an objective
      </button>
    </>
  );
}
