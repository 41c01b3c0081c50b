// What the viewer owns and is, and how everyone stands.
import { CHARACTERS, type CharacterId } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn } from '@shared/battle-monopoly/table';
import { count } from '@shared/words';
import { propertiesOf } from '../belongings';
import { entryFor } from '../options';
import { SideButtons } from '../panels/SideButtons';
import { Swatch, Token, colourOf } from '../pieces/Token';
import { Units } from '../pieces/Units';
import { personAt, rankingOf } from '../players/standing';
import { SideTotals, UpNext } from '../players/Totals';
import { leadingSeat } from '../players/viewer';
import { Sheet } from '../screens/SheetScreen';
import { useUi, type MonopolyUpdate } from '../state';
import { DraftButton } from '../trade/DraftButton';
import { quoteInWords, whyOut } from '../wording';
import './mine.css';

function Earnings({ update: { view, aids }, id, space }: { update: MonopolyUpdate; id: CharacterId; space: number }) {
  const [deed, rent] = [deedIn(view, space), aids.rents[space]];
  return (
    <>
      {rent && !deed.isMortgaged && <small>Rent {quoteInWords(rent)}</small>}
      <Units owner={id} force={deed} areMercs={deed.areMercs} />
    </>
  );
}

/** Each row opens a character sheet. */
const Everyone = ({ update }: { update: MonopolyUpdate }) => (
  <section className="everyone" aria-label="Standings">
    <h2 className="eyebrow">Standings by net worth</h2>
    {rankingOf(update).map(({ player, worth, share }) => {
      const { id, cash, isBankrupt } = player;
      const properties = propertiesOf(update.view, id);
      const conditions = update.aids.sheets[id]?.conditions.map(({ label }) => label) ?? [];
      return (
        <button
          key={id}
          style={{ '--player': colourOf(id), '--share': `${100 * share}%` }}
          onClick={() => useUi.setState({ sheet: id })}
        >
          <Token id={id} />
          <span className="clipped">
            <bdi>{personAt(update.holders, id) ?? 'Computer'}</bdi>{' '}
            <small>{[CHARACTERS[id].name, ...conditions].join(' · ')}</small>
          </span>
          <span className="money">{isBankrupt ? whyOut(player) : dollars(worth)}</span>
          <span className="line" role="img" aria-label={count(properties.length, 'property', 'properties')}>
            {properties.map((space) => (
              <Swatch key={space} space={space} />
            ))}
          </span>
          <small>{!isBankrupt && `${dollars(cash)} cash`}</small>
        </button>
      );
    })}
    <SideTotals update={update} />
    <UpNext update={update} />
  </section>
);

export function MineTab({ update }: { update: MonopolyUpdate }) {
  const seat = leadingSeat(update);
  const [decision] = update.decisions;
  const hasErrands = decision && !decision.debt && entryFor(decision, ['trade']);
  return (
    <div className="tab-body phone-mine">
      <div className="scroll">
        {seat && (
          <Sheet update={update} id={seat} noteOn={(space) => <Earnings update={update} id={seat} space={space} />} />
        )}
        <Everyone update={update} />
        {update.aids.effects.length > 0 && (
          <section className="in-force">
            <h2 className="eyebrow">In force</h2>
            {update.aids.effects.map(({ label, text }) => (
              <p key={label}>
                <strong>{label}</strong> <small>{text}</small>
              </p>
            ))}
          </section>
        )}
      </div>
      {hasErrands ? (
        <SideButtons aids={update.aids} decision={decision} />
      ) : (
        <DraftButton update={update} seat={seat} />
      )}
    </div>
  );
}
