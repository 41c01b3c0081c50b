import type { ShotOdds } from '@shared/trench-run/aids';
import { DECLINE, type TrenchDecision, type TrenchOption } from '@shared/trench-run/decision';
import { sumInWords, totalOf } from '@shared/parts';
import { PORT, isTurret } from '@shared/trench-run/table';
import { count } from '@shared/words';
import { DecisionFrame } from '../../../shell/DecisionFrame';
import { OptionList } from '../../../shell/OptionList';
import { previewedOption } from '../attention';
import { adjustRoll, confirm, selectOption, selectSuggestion } from '../drafts';
import { findShip, useTable, type TrenchUpdate } from '../state';
import { DiceTray, DieFace } from './Dice';
import { Health, Tokens } from './Glyphs';
import { seatHeader } from './seat-header';
import { DamageChart, OddsLine, TokenGain, useShotOdds } from './ShotOdds';
import './ChoicePanel.css';

interface Props {
  update: TrenchUpdate;
  decision: TrenchDecision;
}

const rollKey = (option: TrenchOption) => option.roll && `${option.card}:${option.roll.side}`;

/** A slider stands for the listed offsets of a barrel roll, so each side is shown once. */
function oncePerRoll<O extends TrenchOption>(options: O[], alreadyShown: TrenchOption[] = []): O[] {
  const seen = new Set(alreadyShown.map(rollKey));
  return options.flatMap((option) => {
    const key = rollKey(option);
    if (!key) return [option];
    if (seen.has(key)) return [];
    seen.add(key);
    return [{ ...option, label: option.label.replace(/,.*/, '') }];
  });
}

const isCompact = ({ verb, target }: TrenchOption) =>
  (verb === 'lock' && target !== PORT) || verb === 'boost' || verb === 'next';

function RollSlider({ decision, roll }: { decision: TrenchDecision; roll: NonNullable<TrenchOption['roll']> }) {
  return (
    <label className="slider">
      Back
      <input
        type="range"
        aria-label="How far forward"
        min={-roll.limit}
        max={roll.limit}
        value={roll.offset}
        onChange={(event) => adjustRoll(decision, event.target.valueAsNumber)}
      />
      Forward
    </label>
  );
}

function ShotDetails({ update, option, odds }: { update: TrenchUpdate; option: TrenchOption; odds?: ShotOdds }) {
  const { shot, target } = option;
  const ship = findShip(update.view, target);
  if (!shot) return null;
  return (
    <div className="shot">
      {ship && <DamageChart odds={odds} />}
      {(['red', 'green'] as const).map((pool) => (
        <p key={pool}>
          <span className="dice small" aria-hidden>
            {Array.from({ length: totalOf(shot.parts[pool]) }, (_, die) => (
              <DieFace key={die} pool={pool} face="blank" />
            ))}
          </span>
          <small>{sumInWords(shot.parts[pool])}</small>
        </p>
      ))}
      {ship && (
        <p>
          <Health ship={ship} /> <Tokens ship={ship} />
        </p>
      )}
    </div>
  );
}

function Tray({ update, decision }: Props) {
  const previewed = useTable(previewedOption);
  const selected = useTable((state) => state.option);
  const { attack } = update.view;
  if (!attack) return null;
  const form = decision.forms.find(({ verb }) => verb === 'reroll');
  const toggle = (die: number) => {
    if (!form) return;
    const held = selected?.verb === 'reroll' && selected.card === form.card ? (selected.dice ?? []) : [];
    const dice = held.includes(die) ? held.filter((other) => other !== die) : [...held, die];
    selectOption({ ...form, dice, label: `Reroll ${count(dice.length, 'die', 'dice')}` });
  };
  return (
    <>
      <DiceTray
        update={update}
        attack={attack}
        marked={decision.pool && { pool: decision.pool, dice: previewed?.dice ?? [] }}
        picking={form && { among: form.dice ?? [], toggle }}
      />
      {form && <small>Click dice to choose which to reroll.</small>}
    </>
  );
}

function mainLabel(decision: TrenchDecision, option: TrenchOption): string {
  if (decision.kind === 'attack') return option.target === PORT ? 'Fire at the port' : 'Attack';
  return option.label.length > 22 ? 'Confirm' : option.label;
}

/** Every decision that is a pick from a list: order, lanes, actions, targets, dice and abilities. */
export function ChoicePanel({ update, decision }: Props) {
  const selected = useTable((state) => state.option);
  const problems = useTable((state) => state.problems);
  const odds = useShotOdds(update, decision);
  const ship = findShip(update.view, decision.ship);
  const pass = decision.options.find(({ id }) => id === DECLINE);
  // A pass that needs a warning goes in the list, so that the warning is seen before it is confirmed.
  const options = oncePerRoll(decision.options.filter((option) => option !== pass || option.warning));
  const shownAs = selected?.roll ? options.find((option) => rollKey(option) === rollKey(selected)) : selected;
  const refusals = Object.values(problems);
  const isPassing = selected?.id === DECLINE;

  return (
    <DecisionFrame
      {...seatHeader(update, decision.seat)}
      decision={decision}
      onSuggestion={(suggestion) => selectSuggestion(decision, suggestion)}
      prompt={decision.prompt}
      hint={
        decision.hint ??
        (ship && !isTurret(ship) && (
          <span className="line">
            <Health ship={ship} /> <Tokens ship={ship} />
          </span>
        ))
      }
      warnings={[...refusals, ...(selected?.warning ? [selected.warning] : [])]}
      main={{
        label: selected
          ? `${isPassing ? selected.label : mainLabel(decision, selected)}${selected.warning ? ' anyway' : ''}`
          : 'Confirm',
        disabled: !selected || refusals.length > 0,
        act: () => selected && confirm(decision, selected),
      }}
      secondary={
        pass && !pass.warning && !isPassing ? { label: pass.label, act: () => confirm(decision, pass) } : undefined
      }
    >
      {decision.kind !== 'attack' && <Tray update={update} decision={decision} />}
      <OptionList
        options={options}
        barred={oncePerRoll(decision.barred, options)}
        selected={shownAs?.id ?? null}
        onSelect={selectOption}
        onConfirm={(option) => confirm(decision, option === shownAs && selected ? selected : option)}
        onHover={(option) => useTable.setState({ hoveredOption: option?.id === shownAs?.id ? null : option })}
        isCompact={isCompact}
        tag={({ shot }) => shot && `Range ${shot.range}`}
        note={({ id, verb, shot }) =>
          shot ? (
            <OddsLine odds={odds[id]} />
          ) : (
            verb === 'stay-on-target' && <TokenGain odds={ship && update.aids.ships[ship.id]?.portOdds} />
          )
        }
        more={(option) =>
          selected?.roll ? (
            <RollSlider decision={decision} roll={selected.roll} />
          ) : (
            <ShotDetails update={update} option={option} odds={odds[option.id]} />
          )
        }
      />
    </DecisionFrame>
  );
}
