import { DECLINE, type XWingDecision } from '@shared/x-wing/decision';
import type { Placement } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { capitalised } from '@shared/words';
import { useIsPhone } from '../../../client/viewport';
import { OptionList } from '../../../ui/OptionList';
import { keepFocus, useKeys } from '../../../ui/input';
import { answerOf, confirm, selectOption, selectSuggestion } from '../drafts';
import { neighbour } from '../planning';
import { findShip, useUi, type TrenchUpdate } from '../state';
import { ShipPortrait } from './Glyphs';
import { NUDGES, NudgePad, nudge } from './NudgePad';
import { SeatFrame } from './SeatFrame';
import './DeployPanel.css';

type FormationProps = { view: View; placements: Placement[] };

/** The whole table in little, with an arrowhead for each ship. */
const Formation = ({
  view: {
    map: { width, height, trench },
    asteroids,
  },
  placements,
}: FormationProps) => (
  <svg className={trench ? 'formation-map' : 'formation-map space'} viewBox={`0 0 ${width} ${height}`} aria-hidden>
    {trench ? (
      <rect
        x={trench.startX}
        y={height - trench.maxY}
        width={trench.zones * trench.zoneLength}
        height={trench.maxY - trench.minY}
      />
    ) : (
      <rect width={width} height={height} />
    )}
    {asteroids.map(({ outline }, place) => (
      <polygon key={place} points={outline.map(({ x, y }) => `${x},${height - y}`).join(' ')} />
    ))}
    {placements.map(({ ship, pose: { x, y, heading } }) => (
      <path
        key={ship}
        d="M70 0L-50 48V-48z"
        transform={`translate(${x} ${height - y}) rotate(${-heading}) scale(${trench ? 1 : 1.7})`}
      />
    ))}
  </svg>
);

/** Which ship the keys move, and where it stands. */
function HeldShip({ update }: { update: TrenchUpdate }) {
  const placements = useUi((state) => state.placements);
  const held = useUi((state) => state.held);
  const current = placements.find(({ ship }) => ship === held) ?? placements[0];
  if (!current) return null;
  const { x, y, heading } = current.pose;
  return (
    <div className="held-ship">
      <div role="group" aria-label="Ship to move">
        {placements.map(({ ship }) => (
          <button
            key={ship}
            aria-pressed={ship === current.ship}
            onMouseDown={keepFocus}
            onClick={() => useUi.setState({ held: ship })}
          >
            <ShipPortrait view={update.view} ship={findShip(update.view, ship)} />
            {findShip(update.view, ship)?.name}
          </button>
        ))}
      </div>
      <small>{placements.length > 1 && '[ and ] pick a ship. '}W, A, S and D move it; Q and E turn it.</small>
      <span className="visually-hidden" role="status">
        {held &&
          `${findShip(update.view, current.ship)?.name} is at ${Math.round(x)}, ${Math.round(y)}, heading ${Math.round(heading)}.`}
      </span>
    </div>
  );
}

export function DeployPanel({ update, decision }: { update: TrenchUpdate; decision: XWingDecision }) {
  const selected = useUi((state) => state.option);
  const refusals = Object.values(useUi((state) => state.problems));
  const isPhone = useIsPhone();
  const isAlone = decision.options[0]?.placements?.length === 1;
  const how = `${isAlone ? 'Take a place, or drag the ship' : 'Take a formation, or drag each ship'} and turn it by its handle.`;
  const wait = decision.options.find(({ id }) => id === DECLINE);

  useKeys(({ key }) => {
    const { held, placements } = useUi.getState();
    const ships = placements.map((placement) => placement.ship);
    if (key === '[' || key === ']') {
      useUi.setState({ held: neighbour(ships, held ?? ships[0], key === ']' ? 1 : -1)[0] ?? null });
      return true;
    }
    const pressed = NUDGES.find((each) => each.key === key.toLowerCase());
    if (pressed) nudge(decision, pressed.by);
    return pressed !== undefined;
  });

  return (
    <SeatFrame
      update={update}
      decision={decision}
      onSuggestion={(suggestion) => selectSuggestion(decision, suggestion)}
      hint={`${capitalised(decision.hint ?? '')}. ${isPhone ? 'Drag a ship, or its handle.' : how}`}
      sideButtons={isPhone && <NudgePad decision={decision} />}
      warnings={refusals}
      main={{
        label: 'Deploy',
        disabled: !selected || refusals.length > 0,
        act: () => selected && confirm(decision, selected),
        answer: selected && answerOf(decision, selected),
      }}
      secondary={wait && { label: wait.label, act: () => confirm(decision, wait) }}
    >
      <OptionList
        options={decision.options.filter((option) => option !== wait)}
        selected={selected?.id ?? null}
        picture={({ placements }) => placements && <Formation view={update.view} placements={placements} />}
        onSelect={selectOption}
        onConfirm={(option) => confirm(decision, option)}
      />
      <HeldShip update={update} />
    </SeatFrame>
  );
}
