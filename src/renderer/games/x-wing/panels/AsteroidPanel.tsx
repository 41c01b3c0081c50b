import type { XWingDecision } from '@shared/x-wing/decision';
import type { Asteroid, TableMap } from '@shared/x-wing/table';
import { useIsPhone } from '../../../client/viewport';
import type { Art } from '../../../table/art';
import { OptionList } from '../../../ui/OptionList';
import { Picture } from '../../../ui/Picture';
import { keepFocus, useKeys } from '../../../ui/input';
import { adjustAsteroid, answerOf, confirm, selectOption, selectSuggestion } from '../drafts';
import { asteroidArt } from '../scene/pieces/asteroid-art';
import { useUi, type TrenchUpdate } from '../state';
import { NUDGES, NudgePad, nudge } from './NudgePad';
import { SeatFrame } from './SeatFrame';
import './AsteroidPanel.css';

/** All in one frame, so that their sizes compare. */
const framed = (shape: number): Art => ({ ...asteroidArt(shape), key: `framed|${shape}`, width: 80, height: 62 });

const placeInWords = ({ shape, pose: { x, y, heading } }: Asteroid, { width }: TableMap) =>
  `Asteroid ${shape} is at ${Math.round(x)}, ${Math.round(y)} of ${Math.round(width)}, heading ${Math.round(heading)}.`;

/** Any asteroid that is left, at a ready-made place or at one's own. */
export function AsteroidPanel({ update, decision }: { update: TrenchUpdate; decision: XWingDecision }) {
  const selected = useUi((state) => state.option);
  const refusals = Object.values(useUi((state) => state.problems));
  const isPhone = useIsPhone();
  const [held, { shapes = [] }] = [selected?.asteroid, decision];
  const swapFor = (shape: number | undefined) => adjustAsteroid(decision, () => ({}), shape);

  useKeys(({ key }) => {
    const step = { '[': -1, ']': 1 }[key];
    const pressed = NUDGES.find((each) => each.key === key.toLowerCase());
    if (step && held) swapFor(shapes.at((shapes.indexOf(held.shape) + step) % shapes.length));
    if (pressed) nudge(decision, pressed.by);
    return step !== undefined || pressed !== undefined;
  });

  const rings = update.view.asteroids.length > 0 ? ', and outside the red rings' : '';
  const how = isPhone ? 'Drag it, or tap a place.' : 'Drag it or click a place. Its handle or the wheel turns it.';
  return (
    <SeatFrame
      update={update}
      decision={decision}
      onSuggestion={(suggestion) => selectSuggestion(decision, suggestion)}
      hint={held ? `Inside the gold square${rings}. ${how}` : 'None of those that are left fits.'}
      sideButtons={isPhone && <NudgePad decision={decision} />}
      warnings={refusals}
      main={{
        label: held ? 'Place the asteroid' : (selected?.label ?? 'Pick an option'),
        disabled: !selected || refusals.length > 0,
        act: () => selected && confirm(decision, selected),
        answer: selected && answerOf(decision, selected),
      }}
    >
      {held && (
        <div className="asteroid-shapes" role="group" aria-label="Asteroid to place" onMouseDown={keepFocus}>
          {shapes.map((shape) => (
            <button key={shape} aria-pressed={shape === held.shape} onClick={() => swapFor(shape)}>
              <Picture art={framed(shape)} width={64} label={`Asteroid ${shape}`} />
            </button>
          ))}
        </div>
      )}
      <OptionList
        options={decision.options}
        selected={selected?.id ?? null}
        isCompact={() => true}
        onSelect={selectOption}
        onConfirm={(option) => confirm(decision, option)}
        onHover={(option) => isPhone || useUi.setState({ hoveredOption: option?.id === selected?.id ? null : option })}
      />
      {held && !isPhone && <small>[ and ] pick an asteroid. W, A, S and D move it; Q and E turn it.</small>}
      <span className="visually-hidden" role="status">
        {held && placeInWords(held, update.view.map)}
      </span>
    </SeatFrame>
  );
}
