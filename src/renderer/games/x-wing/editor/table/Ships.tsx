// The ships on the table, and those that wait in the tray for their seats to deploy them.
import { toRadians, type Point, type Pose } from '@shared/geometry/plane';
import { ARC_DEGREES, BASE_SIZE, LANES, MAX_RANGE, RANGE_BAND, type BaseSize } from '@shared/x-wing/table';
import { sameSlot, slotPose } from '@shared/x-wing/trench';
import { modelOf } from '../../../../table/models';
import { COLOURS } from '../../../../table/palette';
import { Picture } from '../../../../ui/Picture';
import { objectiveArt } from '../../objective-marks';
import { Portrait, Token } from '../../panels/Glyphs';
import { FAR, RETICLE, baseArt } from '../../scene/pieces/base-art';
import { MOST_SCORCHES, scorched } from '../../scene/pieces/damage-art';
import { findShip, fleetOf, isSame, type Draft, type Enlisted } from '../draft';
import { TOKENS } from '../edits/forces';
import { dropShip, freeSlots, poseOfShip } from '../edits/pieces';
import { startInWords } from '../words';
import { nameOf, useWork } from '../work';
import { Grip } from './Grip';
import { Sprite, TurnHandle, turnedTo } from './Pieces';
import { useSurface, type Aim } from './surface';
import { boxOf, squareAt } from './view';

/** A key takes a ship in the trench to the next free slot that way. */
function stepInTrench(draft: Draft, { ship, squad }: Enlisted, to: Point): void {
  if (!ship.slot) return;
  const from = slotPose(draft.map, squad.side, ship.slot);
  const [ahead, left] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const free = freeSlots(draft, squad.side, ship.key);
  for (let steps = 1; steps <= free.length; steps++) {
    const lane = LANES[LANES.indexOf(ship.slot.lane) - left * steps];
    const slot = lane && { zone: ship.slot.zone + ahead * steps, lane };
    if (slot && free.some((other) => sameSlot(other, slot))) return void (ship.slot = slot);
  }
}

export function moveShip(draft: Draft, key: number, to: Point, aim?: Aim): void {
  const found = findShip(draft, key);
  if (found?.ship.slot && !aim) stepInTrench(draft, found, to);
  else dropShip(draft, key, aim?.over === 'tray' ? null : to, aim?.isFree === false);
}

/** The front arc, with its three ranges measured from the base. */
function Arc({ pose, base }: { pose: Pose; base: BaseSize }) {
  const size = BASE_SIZE[base] + MAX_RANGE * RANGE_BAND * 2;
  const spread = 50 * Math.tan(toRadians(ARC_DEGREES[base] / 2));
  const clipPath = `polygon(50% 50%, 100% ${50 - spread}%, 100% ${50 + spread}%)`;
  return (
    <span
      className="arc"
      style={{ ...boxOf(useSurface().view, squareAt(pose, size)), ...turnedTo(pose.heading), clipPath }}
    >
      {Array.from({ length: MAX_RANGE }, (_, place) => (
        <i key={place} style={{ '--in': place * RANGE_BAND, '--round': (MAX_RANGE - place) * RANGE_BAND }} />
      ))}
    </span>
  );
}

function Ship({ found, pose }: { found: Enlisted; pose: Pose }) {
  const work = useWork();
  const { view } = useSurface();
  const { ship, squad, number } = found;
  const [thing, name] = [{ kind: 'ship', id: ship.key } as const, nameOf(work, ship)];
  const { base = 'small', hull = 1 } = work.checked.roll.get(ship.key) ?? {};
  const model = modelOf(work.catalogue.pilots[ship.pilot]?.chassis ?? '');
  const objective = work.draft.objectives.find(({ type, ships }) => type !== 'port' && ships?.includes(ship.key));
  const isLocked = fleetOf(work.draft).some((other) => other.ship.lock === ship.key);
  return (
    <>
      {ship.pose && isSame(work.selected, thing) && <Arc pose={pose} base={base} />}
      <Grip
        thing={thing}
        label={`${name}, ${startInWords(ship)}`}
        at={pose}
        move={(draft, to, aim) => moveShip(draft, ship.key, to, aim)}
        className={`piece ship ${squad.side} ${ship.slot ? 'sunk' : ''}`}
        style={boxOf(view, squareAt(pose, BASE_SIZE[base]))}
      >
        {ship.pose && (
          <Sprite
            art={baseArt({ base, colour: COLOURS[squad.side], isFar: view.scale < FAR }, false, false)}
            heading={pose.heading}
          />
        )}
        <Sprite
          art={scorched(model, Math.ceil(Math.min(1, (ship.damage ?? 0) / hull) * MOST_SCORCHES))}
          heading={pose.heading}
        />
        {isLocked && <Sprite art={RETICLE} />}
        {objective && <Picture art={objectiveArt(objective.type)} width={16} className="aim-mark" />}
        <b className="number">{number}</b>
        <span className="caption">
          <bdi>{name}</bdi>
          {TOKENS.map((kind) => Boolean(ship.tokens?.[kind]) && <Token key={kind} kind={kind} />)}
        </span>
      </Grip>
      {ship.pose && <TurnHandle thing={thing} pose={pose} size={BASE_SIZE[base]} />}
    </>
  );
}

/** Where the ship that is being dragged could be dropped. */
function OpenSlots() {
  const { draft, selected, beforeDrag } = useWork();
  const { view } = useSurface();
  const found = beforeDrag && selected?.kind === 'ship' && findShip(draft, selected.id);
  if (!found) return null;
  const { side } = found.squad;
  return freeSlots(draft, side, found.ship.key).map((slot) => (
    <i
      key={`${slot.zone} ${slot.lane}`}
      className={`open-slot ${side}`}
      style={boxOf(view, squareAt(slotPose(draft.map, side, slot), BASE_SIZE.small))}
    />
  ));
}

export function Ships() {
  const { draft } = useWork();
  return (
    <>
      <OpenSlots />
      {fleetOf(draft).map((found) => {
        const pose = poseOfShip(draft.map, found);
        return pose && <Ship key={found.ship.key} found={found} pose={pose} />;
      })}
    </>
  );
}

export function Tray() {
  const work = useWork();
  const waiting = fleetOf(work.draft).filter((found) => !poseOfShip(work.draft.map, found));
  const isOpen = work.beforeDrag !== null && work.selected?.kind === 'ship';
  return (
    <div className={`editor-tray ${isOpen ? 'open' : ''}`} role="group" aria-label="Ships that their players deploy">
      {waiting.length === 0 ? (
        <small>Drop a ship here to let its player deploy it</small>
      ) : (
        <small>Their players deploy</small>
      )}
      {waiting.map(({ ship, squad }) => (
        <Grip
          key={ship.key}
          thing={{ kind: 'ship', id: ship.key }}
          label={`${nameOf(work, ship)}, ${startInWords(ship)}`}
          at={null}
          move={(draft, to, aim) => moveShip(draft, ship.key, to, aim)}
          className={`waiting ${squad.side}`}
        >
          <Portrait chassis={work.catalogue.pilots[ship.pilot]?.chassis} />
          <bdi>{nameOf(work, ship)}</bdi>
          {squad.round > 1 && <small>round {squad.round}</small>}
        </Grip>
      ))}
    </div>
  );
}
