// Setting dials by thumb. A tap on the dial only shows its ghost, and the main button sets it.
import type { DialPreview } from '@shared/x-wing/aids';
import { useEffect, useState } from 'react';
import { RuleMark } from '../../../ui/rule-links';
import { OrderPauses } from '../orders/Orders';
import { DialGlyph } from '../panels/DialGlyph';
import { DialRows } from '../panels/DialGrid';
import { SeatFrame } from '../panels/SeatFrame';
import { hoverDial, problemsWith, usePlan, type Plan } from '../panels/use-plan';
import { shipsBeingPlanned } from '../planning';
import { findShip, type TrenchUpdate } from '../state';
import { DialOptions } from './DialOptions';
import { ShipChips, shortLabel } from './ShipChips';
import './Dials.css';

interface Props {
  update: TrenchUpdate;
  plan: Plan;
}

/** A barred dial can be tapped too, to read why. */
function Grid({ update, plan: { lead, selected, select } }: Props) {
  const previews = update.aids.dials[lead?.id ?? ''] ?? [];
  const cell = (preview: DialPreview) => {
    const { dial, label, difficulty, barred, warnings, maneuver } = preview;
    return (
      <button
        key={dial}
        className={`dial-key ${barred ? 'barred' : warnings.length > 0 ? 'warned' : ''}`}
        data-dial={dial}
        aria-label={`${label}, ${barred ? 'not allowed' : difficulty}`}
        aria-pressed={dial === selected?.dial}
        onClick={() => select(dial)}
      >
        <DialGlyph preview={preview} />
        {!maneuver && <span>{shortLabel(preview)}</span>}
      </button>
    );
  };
  return (
    <div className="dial-keys" role="group" aria-label="Dial">
      <DialRows entries={previews} cell={cell} />
      <div className="dial-trench">{previews.filter(({ maneuver }) => !maneuver).map(cell)}</div>
    </div>
  );
}

function Note({ update, plan: { picked, selected } }: Props) {
  if (!selected) return null;
  const problems = problemsWith(update, picked, selected.dial);
  const [first] = problems;
  return (
    <div className={first ? 'dial-note problem' : 'dial-note'} role="status">
      <p className="scroll">
        <strong>{selected.label}.</strong>{' '}
        {first ? problems.map(({ reason }) => reason).join(' ') : (selected.note ?? 'The way is clear for now.')}
      </p>
      {first?.rule && <RuleMark rule={first.rule} about={first.reason} />}
    </div>
  );
}

/** The main button names the ship that comes after these, if one does. */
function labelOfSet(update: TrenchUpdate, { picked, selected, isRisky }: Plan): string | undefined {
  if (!selected) return undefined;
  const dials = { ...update.view.dials, ...Object.fromEntries(picked.map((id) => [id, selected.dial])) };
  const next = findShip(update.view, shipsBeingPlanned({ ...update, view: { ...update.view, dials } }, [])[0]);
  return next && `${isRisky ? 'Set anyway. ' : ''}Next: ${next.name}`;
}

export function Dials({ update }: { update: TrenchUpdate }) {
  const plan = usePlan(update);
  const { decision, lead, picked, selected, set, commit } = plan;
  const [isMore, setIsMore] = useState(false);
  const [isAdding, setIsAdding] = useState(false);
  const dial = selected?.dial ?? null;
  useEffect(() => {
    hoverDial(dial);
    return () => hoverDial(null);
  }, [dial]);
  if (!decision) return null;

  const setAndGoOn = set && {
    ...set,
    label: labelOfSet(update, plan) ?? set.label,
    act() {
      set.act();
      setIsAdding(false);
    },
  };
  const pickSeveral = () => {
    setIsAdding(true);
    setIsMore(false);
  };
  return (
    <SeatFrame
      update={update}
      decision={decision}
      prompt={plan.prompt}
      hint={!lead && plan.hintWhenReady}
      warnings={lead ? [] : plan.warnings}
      sideButtons={!isMore && <Note update={update} plan={plan} />}
      main={isMore ? { label: 'Back to the dials', act: () => setIsMore(false) } : (setAndGoOn ?? commit)}
    >
      <div className={lead ? 'chip-row' : 'chip-row all-set'}>
        <ShipChips update={update} plan={plan} isAdding={isAdding} />
        <button aria-label="Several ships and standing orders" aria-pressed={isMore} onClick={() => setIsMore(!isMore)}>
          <svg className="sign" viewBox="0 0 22 22" aria-hidden>
            <path d="M4 11h.1M11 11h.1M18 11h.1" strokeWidth="4" />
          </svg>
        </button>
      </div>
      {isAdding && <small className="about-selected">Tap ships to add them to the group, or to take them out.</small>}
      <OrderPauses update={update} ships={picked} />
      {isMore ? (
        <DialOptions update={update} plan={plan} onPickSeveral={pickSeveral} onPicked={() => setIsMore(false)} />
      ) : (
        lead && <Grid update={update} plan={plan} />
      )}
    </SeatFrame>
  );
}
