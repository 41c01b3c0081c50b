// The selected ship: its cards, its squad, where it starts and in what state.
import { otherSide } from '@shared/play';
import { capitalised } from '@shared/words';
import { SCENARIO_LIMITS } from '@shared/x-wing/scenario';
import { LANES } from '@shared/x-wing/table';
import { TOKEN_LABELS } from '../../art';
import { findShip, type Draft, type DraftShip, type Enlisted } from '../draft';
import { TOKENS, roomOn, shipsOn, startShip, transferShip } from '../edits/forces';
import { facingFor, freeSlots, homeSpot } from '../edits/pieces';
import { focusOnFigures } from '../focus';
import { nameOf, useWork } from '../work';
import { Outfit } from './Outfit';
import { PlaceFields } from './TableSheet';
import { Card, Choice, Figure, Words } from './fields';

const STARTS = { surface: 'On the table', trench: 'In the trench', deployed: 'Where its player deploys it' };
const NO_LOCK = -1;
const MOST_TOKENS = 9;

/** Turns a change to the ship into one that a field can make to the draft. */
const onShip =
  (key: number) =>
  <Value,>(change: (ship: DraftShip, value: Value, draft: Draft) => unknown) =>
  (draft: Draft, value: Value) => {
    const ship = findShip(draft, key)?.ship;
    if (ship) change(ship, value, draft);
  };

function Start({ ship, squad: { side } }: Enlisted) {
  const { draft } = useWork();
  const write = onShip(ship.key);
  const { slot } = ship;
  const slots = freeSlots(draft, side, ship.key);
  const open = slots.find(({ lane }) => lane === 'middle') ?? slots[0];
  const start = slot ? 'trench' : ship.pose ? 'surface' : 'deployed';
  const places = {
    surface: () => ({ pose: { ...homeSpot(draft, side), heading: facingFor(side) } }),
    trench: () => ({ slot: open }),
    deployed: () => ({}),
  };
  return (
    <>
      <Choice
        label="Starts"
        span={6}
        values={(['surface', 'trench', 'deployed'] as const).filter((each) => each !== 'trench' || slot || open)}
        value={start}
        write={write((own, where: keyof typeof STARTS) => startShip(own, places[where]()))}
      >
        {(each) => STARTS[each]}
      </Choice>
      <PlaceFields thing={{ kind: 'ship', id: ship.key }} />
      {slot && (
        <>
          <Figure
            label="Zone"
            span={3}
            value={slot.zone}
            min={1}
            max={draft.map.trench?.zones ?? 1}
            write={write((own, zone) => (own.slot = { ...slot, zone }))}
          />
          <Choice
            label="Lane"
            values={LANES}
            value={slot.lane}
            write={write((own, lane) => (own.slot = { ...slot, lane }))}
          >
            {capitalised}
          </Choice>
        </>
      )}
    </>
  );
}

function Condition({ ship, squad }: Enlisted) {
  const work = useWork();
  const write = onShip(ship.key);
  const { shields = 0, hull = 1 } = work.checked.roll.get(ship.key) ?? {};
  const enemies = shipsOn(work.draft, otherSide(squad.side));
  function setTokens(own: DraftShip, kind: (typeof TOKENS)[number], amount: number) {
    own.tokens = { ...own.tokens, [kind]: amount || undefined };
    if (!Object.values(own.tokens).some(Boolean)) delete own.tokens;
  }
  return (
    <>
      <Figure
        label={`Shields, of ${shields}`}
        value={ship.shields ?? shields}
        min={0}
        max={shields}
        write={write((own, left) => (own.shields = left === shields ? undefined : left))}
      />
      <Figure
        label={`Damage, of ${hull}`}
        value={ship.damage ?? 0}
        min={0}
        max={hull - 1}
        write={write((own, damage) => (own.damage = damage || undefined))}
      />
      <Choice
        label="Lock on"
        span={2}
        values={[NO_LOCK, ...enemies.map(({ key }) => key)]}
        value={ship.lock ?? NO_LOCK}
        write={write((own, key) => (own.lock = key === NO_LOCK ? undefined : key))}
      >
        {(key) => enemies.filter((enemy) => enemy.key === key).map((enemy) => nameOf(work, enemy))[0] ?? 'Nobody'}
      </Choice>
      {TOKENS.filter((kind) => kind !== 'stayOnTarget' || ship.slot || ship.tokens?.[kind]).map((kind) => (
        <Figure
          key={kind}
          label={TOKEN_LABELS[kind]}
          span={kind === 'stayOnTarget' ? 2 : 1}
          value={ship.tokens?.[kind] ?? 0}
          min={0}
          max={MOST_TOKENS}
          write={write((own, amount) => setTokens(own, kind, amount))}
        />
      ))}
    </>
  );
}

export function ShipSheet(found: Enlisted) {
  const work = useWork();
  const { draft, edit, select } = work;
  const { ship, squad } = found;
  const [name, own, place] = [nameOf(work, ship), draft.squads.indexOf(squad), squad.ships.indexOf(ship)];
  const squads = draft.squads.flatMap(({ side }, id) => (side === squad.side || roomOn(draft, side) > 0 ? [id] : []));
  const shift = (label: string, by: number) => (
    <button
      className="link"
      aria-disabled={!squad.ships[place + by]}
      onClick={() => squad.ships[place + by] && edit((next) => transferShip(next, ship.key, own, place + by))}
    >
      {label}
    </button>
  );
  return (
    <>
      <div className="row">
        <button className="link pushes" onClick={() => (select({ kind: 'squad', id: own }), focusOnFigures())}>
          ‹ All forces
        </button>
        {shift('Move up', -1)}
        {shift('Move down', 1)}
      </div>
      <Card thing={{ kind: 'ship', id: ship.key }} title={<bdi>{name}</bdi>} name={name} className={squad.side}>
        <Outfit {...found} />
        <Words
          label="Name"
          span={3}
          value={ship.name}
          most={SCENARIO_LIMITS.name}
          placeholder={name}
          write={onShip(ship.key)((each, typed) => (each.name = typed || undefined))}
        />
        <Choice label="Squad" values={squads} value={own} write={(next, to) => transferShip(next, ship.key, to)}>
          {(id) => draft.squads[id]?.label}
        </Choice>
        <Start {...found} />
        <Condition {...found} />
      </Card>
    </>
  );
}
