// The words of each act that takes the whole stage.
import { CHARACTERS } from '@shared/battle-monopoly/characters';
import type { Fighter, FightKind } from '@shared/battle-monopoly/events';
import { winnerOf } from '@shared/battle-monopoly/outcomes';
import { dollars } from '@shared/battle-monopoly/phrases';

import { capitalised } from '@shared/words';
import { useIsPhone } from '../../../client/viewport';
import { Sum } from '../pieces/Dice';
import { TradeTerms } from '../pieces/Goods';
import { askedIn, cornersOf, type Act, type ActOf } from '../stage/act';
import { useHasReached } from '../stage/cues';
import { inRow } from '../stage/set';
import { Whom } from '../stage/Whom';
import { Billing, Title, Who, isYou, placeName } from '../stage/words';
import type { MonopolyUpdate } from '../state';
import { CUES } from '../timing';
import { OfferGains } from '../trade/TradeGains';
import { FightPreview } from './Contenders';
import './Throw.css';

interface Props<Kind extends Act['kind']> {
  update: MonopolyUpdate;
  act: ActOf<Kind>;
}

export function OrderRoll({ update, act: { event } }: Props<'order'>) {
  const { order, rolls } = event;
  const hasLanded = useHasReached(event, CUES.orderRolled.landed);
  return (
    <>
      <Title over={`Round ${update.view.round}`}>This round's order</Title>
      <ol className="order-roll" style={{ '--room': `${inRow(1, order.length) - inRow(0, order.length)}px` }}>
        {order.map((id, place) => (
          <li key={id}>
            <Who update={update} id={id} />
            {hasLanded && <small>{place === 0 ? 'starts' : 'then'}</small>}
            {hasLanded && <small className="visually-hidden">rolled {rolls[id]?.[0]?.join(' and ')}</small>}
            {hasLanded && (rolls[id]?.length ?? 0) > 1 && <small>after a tie</small>}
          </li>
        ))}
      </ol>
    </>
  );
}

const FIGHTS: Record<FightKind, string> = {
  attack: 'Attack',
  duel: 'Lightsaber duel',
  dogfight: 'Ship to ship',
  encounter: 'Encounter',
  blockade: 'Blockade',
  jabba: 'Wanted by Jabba',
};

export function Duel({ update, act: { event, after, space } }: Props<'duel'>) {
  const { fighters, kind } = event;
  const [hasLanded, isDecided] = [useHasReached(event, CUES.fought.landed), useHasReached(event, CUES.fought.verdict)];
  const winner = winnerOf(fighters);
  const asked = askedIn(update);
  const who = ({ player, label }: Fighter) => (player ? <Who update={update} id={player} /> : label);
  const wins = winner?.player && isYou({ update, id: winner.player }) ? 'win' : 'wins';
  return (
    <>
      <Title over={`${FIGHTS[kind]} · ${placeName(update.view, space)}`}>
        {who(fighters[0])}
        {fighters[1].player ? <> against {who(fighters[1])}</> : <small> against {fighters[1].label}</small>}
      </Title>
      <div className="corners duel">
        {fighters.map((fighter, place) => (
          <div key={place}>
            {fighter.player ? (
              <Billing update={update} id={fighter.player} />
            ) : (
              <p className="billing foe">{fighter.label}</p>
            )}
            {hasLanded && (
              <b className={isDecided && fighter === winner ? 'total won' : 'total'}>{isDecided && fighter.total}</b>
            )}
            {hasLanded && <Sum of={fighter} />}
          </div>
        ))}
      </div>
      {isDecided && (
        <div className="plaque verdict">
          <h3>
            {winner ? (
              <>
                {who(winner)} {wins} by {Math.abs(fighters[0].total - fighters[1].total)}
              </>
            ) : (
              'A tie'
            )}
          </h3>
          <p>
            {after.findLast(({ text }) => text)?.text ??
              (asked?.kind === 'penalty' && (
                <>
                  <Who update={update} id={asked.seat} /> {isYou({ update, id: asked.seat }) ? 'pick' : 'picks'} the
                  penalty
                </>
              ))}
          </p>
        </div>
      )}
    </>
  );
}

export function Standoff({ update, act }: Props<'standoff'>) {
  const [left, right] = cornersOf(act);
  return (
    <>
      <Title over={placeName(update.view, act.space)}>
        <Who update={update} id={left} /> against{' '}
        {right ? <Whom update={update} id={right} /> : <small>{act.option.contenders?.[1]?.label}</small>}
      </Title>
      <FightPreview option={act.option} />
    </>
  );
}

export const Payment = ({ update, act: { from, to, amount, why, event, space } }: Props<'payment'>) => (
  <>
    <Title over={placeName(update.view, space)}>{event ? 'Payment' : 'A debt to pay'}</Title>
    <b className={event ? 'amount' : 'amount owed'}>{dollars(amount)}</b>
    <div className="corners">
      <Billing update={update} id={from} role={event ? 'pays' : 'owes'} />
      <Billing update={update} id={to} />
    </div>
    {why && <p className="plaque verdict">{capitalised(why)}</p>}
  </>
);

export function Bargain({ update, act: { trade, event } }: Props<'trade'>) {
  const isPhone = useIsPhone();
  const isCounter = event?.type === 'tradeOffered' ? event.isCounter : askedIn(update)?.bargaining?.counters;
  const over =
    event?.type === 'traded'
      ? 'Trade made'
      : event?.type === 'tradeRefused'
        ? 'Trade refused'
        : isCounter
          ? 'Counter-offer'
          : 'Trade offered';
  return (
    <>
      <Title over={over}>
        <Who update={update} id={trade.from} /> and <Whom update={update} id={trade.with} />
      </Title>
      <div className="bargain">
        <TradeTerms view={update.view} trade={trade} />
        {!event && !isPhone && <OfferGains trade={trade} step={update.step} />}
        {event && event.type !== 'tradeOffered' && <p className="plaque throw">{event.text}</p>}
      </div>
    </>
  );
}

export function Fate({ update, act: { player, event } }: Props<'fate'>) {
  const isRuin = event.type === 'bankrupt';
  const hasFallen = useHasReached(event, CUES.bankrupt.fallen);
  const word = isRuin ? (event.hasConceded ? 'Conceded' : 'Bankrupt') : event.type === 'jailed' ? 'in Jail' : 'free';
  return (
    <>
      <Title over={CHARACTERS[player].name}>
        <Who update={update} id={player} />
        {!isRuin && ` ${isYou({ update, id: player }) ? 'are' : 'is'} ${word}`}
      </Title>
      {isRuin && hasFallen && <b className="ruin">{word}</b>}
      <p className="plaque verdict">{event.text}</p>
    </>
  );
}
