import type { Dial, ShipId } from '@shared/x-wing/table';
import { listed } from '@shared/words';
import { YOU, holderName } from '../../../ui/holders';
import { keepFocus } from '../../../ui/input';
import { OrderPauses, OrderSwitches } from '../orders/Orders';
import { peopleToAsk } from '../teammates';
import { findShip, previewOf, useUi, type TrenchUpdate } from '../state';
import { DialGlyph } from './DialGlyph';
import { DialGrid } from './DialGrid';
import { ShipPortrait } from './Glyphs';
import { SeatFrame } from './SeatFrame';
import { hoverDial, oneDialFor, problemsWith, usePlan } from './use-plan';
import { usePlanKeys } from './use-plan-keys';
import './PlanPanel.css';

/** What the hovered or selected dial would do. Its height is fixed, so the grid never shifts under the pointer. */
function DialNotes({ update, picked, selected }: { update: TrenchUpdate; picked: ShipId[]; selected?: Dial }) {
  const hovered = useUi((state) => state.hoveredDial);
  const lead = previewOf(update, picked[0] ?? '', hovered ?? selected);
  if (!lead) return <div className="dial-notes" />;
  const problems = problemsWith(update, picked, lead.dial).map(({ reason }) => reason);
  return (
    <div className="dial-notes scroll" role="status" tabIndex={0}>
      <strong>
        {lead.label}, {lead.difficulty}.
      </strong>{' '}
      {problems.length > 0 ? <span className="problem">{problems.join(' ')}</span> : lead.note}
    </div>
  );
}

function Summary({ update, ships }: { update: TrenchUpdate; ships: ShipId[] }) {
  return (
    <div className="dial-summary">
      {ships.map((id) => {
        const [ship, preview] = [findShip(update.view, id), previewOf(update, id, update.view.dials[id])];
        return (
          <button key={id} className="row" onClick={() => useUi.setState({ planning: [id] })}>
            <ShipPortrait view={update.view} ship={ship} />
            <span className="clipped">{ship?.name}</span>
            <span className="visually-hidden">{preview?.label}</span>
            <span aria-hidden>{preview && <DialGlyph preview={preview} withSpeed />}</span>
          </button>
        );
      })}
    </div>
  );
}

function WhoseGo({ people: [now, ...later] }: { people: string[] }) {
  if (later.length === 0) return null;
  return (
    <span className="whose-go">
      <strong>
        {now === holderName(YOU) ? (
          'Your go'
        ) : (
          <>
            <bdi>{now}</bdi>’s go
          </>
        )}
      </strong>
      , then <bdi>{listed(later)}</bdi>.{' '}
    </span>
  );
}

/** One panel for all of one person's seats. Teammates have it in turn. */
export function PlanPanel({ update }: { update: TrenchUpdate }) {
  const { view, aids } = update;
  const plan = usePlan(update);
  const { decision, planner, ships, picked, lead, unset, alike, selected, isReady, warnings, set, commit } = plan;
  usePlanKeys(plan);
  if (!decision) return null;
  return (
    <SeatFrame
      update={update}
      decision={decision}
      prompt={plan.prompt}
      hint={
        <>
          <WhoseGo people={peopleToAsk(update, planner)} />
          {!lead ? (
            plan.hintWhenReady
          ) : (
            <>
              {ships.length - unset.length} of {ships.length} set.{' '}
              {picked.length === 1 && alike.length > 1 && (
                <button
                  className="link"
                  aria-keyshortcuts="G"
                  title="Shortcut: G"
                  onMouseDown={keepFocus}
                  onClick={() => useUi.setState({ planning: [...new Set([lead.id, ...alike])] })}
                >
                  {oneDialFor(view, lead, alike)}
                </button>
              )}
            </>
          )}
        </>
      }
      sideButtons={<OrderSwitches update={update} ships={picked} />}
      warnings={isReady ? warnings : []}
      main={set ?? commit}
      secondary={set && isReady ? commit : undefined}
    >
      <OrderPauses update={update} ships={picked} />
      <div>
        {lead ? (
          <>
            <DialGrid
              previews={aids.dials[lead.id] ?? []}
              chosen={view.dials[lead.id]}
              selected={selected?.dial}
              onSelect={plan.select}
              onPick={plan.setDial}
              onHover={hoverDial}
            />
            <DialNotes update={update} picked={picked} selected={selected?.dial} />
          </>
        ) : (
          <Summary update={update} ships={ships} />
        )}
      </div>
    </SeatFrame>
  );
}
