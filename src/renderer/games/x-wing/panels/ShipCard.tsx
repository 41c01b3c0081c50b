import { sumInWords } from '@shared/parts';
import type { ShipAids } from '@shared/x-wing/aids';
import { hullLeft } from '@shared/x-wing/condition';
import { isTurret } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import { capitalised, count, percent } from '@shared/words';
import { holderName } from '../../../ui/holders';
import { tally } from '../../../ui/lists';
import { TOKEN_LABELS, tokensOn, trimOf } from '../art';
import { OrderPauses, OrderSwitches } from '../orders/Orders';
import { useAnswer, useUi, type TrenchUpdate } from '../state';
import { namesOf, portNote, withCopies } from '../wording';
import { FaceDownCards, FaceUpCard } from './Cards';
import { DialChart } from './DialGrid';
import { Badge, Health, Portrait, Token } from './Glyphs';
import './ShipCard.css';

interface Props {
  update: TrenchUpdate;
  ship: ShipView;
}

function statsOf(ship: ShipView): [name: string, value: number, most?: number][] {
  const stats: ReturnType<typeof statsOf> = [
    ['Skill', ship.skill],
    ['Attack', ship.attack],
    ['Agility', ship.agility],
    ['Hull', hullLeft(ship), ship.hull],
    ['Shields', ship.shields, ship.maxShields],
  ];
  return isTurret(ship) ? stats.slice(0, 2) : stats;
}

function notesOn({ update: { view, aids }, ship }: Props, about: ShipAids): string[] {
  const lockedBy = view.ships.filter((other) => other.locks.includes(ship.id)).map(({ id }) => id);
  return [
    about.arrival && ship.area === 'reserve' ? `Arrival: ${about.arrival}` : about.arrival,
    ...(['attack', 'agility'] as const).map(
      (stat) => about.parts[stat].length > 1 && `${capitalised(stat)}: ${sumInWords(about.parts[stat])}`,
    ),
    about.actionBar.length > 0 && `Actions: ${about.actionBar.join(', ').replace('-', ' ')}`,
    about.rearArc && 'Its primary weapon also fires through the rear arc',
    ...about.conditions,
    aids.bombs[ship.id]?.join('. '),
    lockedBy.length > 0 && `Locked by ${namesOf(view, lockedBy)}`,
    ship.touching.length > 0 && `Touching ${namesOf(view, ship.touching)}`,
    portNote(about),
    about.portOdds &&
      `Chance at the port: ${percent(about.portOdds.win)} with ${count(about.portOdds.dice, 'die', 'dice')}`,
  ].filter((note) => typeof note === 'string');
}

/** The top of a ship's card: its model, whose it is, and its figures. */
export function ShipSummary({ update: { view, aids, holders }, ship }: Props) {
  const isFixed = isTurret(ship);
  return (
    <div className={`ship-summary ${ship.side}`}>
      <header>
        <Portrait chassis={ship.chassis} trim={isFixed ? undefined : trimOf(view.seats, ship)} isLarge />
        <div>
          <p className="eyebrow">
            {!isFixed && <Badge seats={view.seats} seat={ship.seat} number={ship.number} />}
            <span>
              <bdi>{holderName(holders[ship.seat])}</bdi>
            </span>
          </p>
          <h3>{isFixed ? ship.name : aids.cards[ship.pilot]?.name}</h3>
          <small>
            {aids.ships[ship.id]?.title}
            {!isFixed && ' · '}
            {!isFixed && <bdi>{view.seats.find(({ id }) => id === ship.seat)?.label}</bdi>}
          </small>
          {!isFixed && ship.area !== 'destroyed' && <Health ship={ship} />}
        </div>
      </header>
      <dl className="stats">
        {statsOf(ship).map(([name, value, most]) => (
          <div key={name} className={name.toLowerCase()}>
            <dt>{name}</dt>
            <dd>
              {value}
              {most !== undefined && most !== value && <small>/{most}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** Every manoeuvre that the ship could fly. It is asked for apart from the view, so it cannot tell which one is set. */
function OpenDial({ update, ship }: Props) {
  const previews = useAnswer({ type: 'reach', ship: ship.id }, update.step);
  return previews?.length ? <DialChart previews={previews} /> : null;
}

/** A card that is only pointed at cannot be scrolled, so it names its upgrades. One that is clicked open has their text. */
export function ShipCard({ update, ship }: Props) {
  const isOpen = useUi(({ inspected }) => inspected === ship.id);
  const { view, aids } = update;
  const [about, pilot] = [aids.ships[ship.id], aids.cards[ship.pilot]];
  if (!about || !pilot) return null;
  const upgrades = tally(ship.upgrades).flatMap(([id, copies]) => {
    const face = aids.cards[id];
    return face ? { ...face, name: withCopies(face.name, copies) } : [];
  });

  return (
    <article className={`panel ship-card scroll ${ship.side}`} aria-label={`${ship.name}'s card`} tabIndex={0}>
      <ShipSummary update={update} ship={ship} />
      <OpenDial update={update} ship={ship} />
      {isOpen && <OrderSwitches update={update} ships={[ship.id]} withAll={false} />}
      <OrderPauses update={update} ships={[ship.id]} />
      <ul className="held">
        {tokensOn(ship).map(([token, amount]) => (
          <li key={token} className="token">
            <Token kind={token} />
            {token === 'lock'
              ? `${amount > 1 ? 'Locks' : 'Lock'} on ${namesOf(view, ship.locks)}`
              : withCopies(TOKEN_LABELS[token], amount)}
          </li>
        ))}
        {!isOpen && upgrades.map(({ name }) => <li key={name}>{name}</li>)}
      </ul>
      {pilot.text && <p className="ability">{pilot.text}</p>}
      {ship.faceUp.map(({ card }, index) => (
        <FaceUpCard key={index} face={aids.cards[card]} isDamage />
      ))}
      <FaceDownCards amount={ship.faceDown} />
      <ul className="notes">
        {about.secondaryWeapons.map(({ name, figures }) => (
          <li key={name}>
            <b>{name}</b> {figures}
          </li>
        ))}
        {notesOn({ update, ship }, about).map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {isOpen && upgrades.map((face) => <FaceUpCard key={face.name} face={face} />)}
    </article>
  );
}
