// A space as one character meets it: the price and the rent for them, and why.
import type { Quote } from '@shared/battle-monopoly/aids';
import { groupOf, spaceAt, type SpaceKind } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import {
  buildCost,
  regionName,
  rentsOf,
  spaceName,
  starshipRents,
  utilityFactors,
} from '@shared/battle-monopoly/edition';
import { BASE_FIGHTERS, landingPay, mortgageValue } from '@shared/battle-monopoly/figures';
import { dollars, signed } from '@shared/battle-monopoly/phrases';
import { hasPot } from '@shared/battle-monopoly/systems';
import { deedIn } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { capitalised, count, percent } from '@shared/words';
import { css } from '../../../table/palette';
import { REGION_COLOURS } from '../colours';
import { Token } from '../pieces/Token';
import { Units } from '../pieces/Units';
import { quotedPlayer } from '../players/viewer';
import type { Sale } from '../stage/act';
import type { MonopolyUpdate } from '../state';
import { quoteInWords } from '../wording';
import './Deed.css';

export function explanation(kind: SpaceKind, { settings, pot }: View): string | undefined {
  const texts: Partial<Record<SpaceKind, string>> = {
    go: `Passing pays ${dollars(settings.salary)}, and landing here pays ${dollars(landingPay(settings))} in all. A jump does not pass it.`,
    jail: `Landing here is only a visit.${settings.adventures ? ' Being sent here costs all your Items.' : ''}`,
    goToJail: `Straight to Jail, with no Go money. ${settings.adventures ? 'You lose all your Items, and the' : 'The'} turn ends.`,
    freeParking: `${hasPot(settings) ? `Collect the pot, now ${dollars(pot)}.` : 'Nothing happens here.'} A hyperspace jump cannot come here.`,
    dockingTax: `Pay ${dollars(settings.dockingTax)} for each starship that you own. With none, pay nothing.`,
    bounty: `Pay ${dollars(settings.bounty)}, to Boba Fett if he is playing${settings.adventures ? ' and not Wanted' : ''}.`,
    card: `Draw a card${settings.actions ? ", which takes up the move's Action" : ''}. From your own side's deck you pick one of two.`,
  };
  return texts[kind];
}

function QuoteLine({ label, quote }: { label: string; quote: Quote }) {
  return (
    <p className="quote">
      <span>{label}</span> <b>{quoteInWords(quote)}</b>
      {quote.reasons.length > 0 && <small>{capitalised(quote.reasons.join('; '))}.</small>}
    </p>
  );
}

export const SALES: Record<Sale, string> = { offered: 'For sale', sold: 'Sold', passed: 'Left with the bank' };

export type Row = [label: string, figure: string];

function printedRents(view: View, space: number): Row[] {
  const [{ kind, shipBonus }, rents, build] = [spaceAt(space), rentsOf(view, space), buildCost(view, space)];
  const mortgage: Row = ['Mortgage', dollars(mortgageValue(view, space))];
  if (kind === 'starship')
    return [
      ...starshipRents(view).map((rent, index): Row => [count(index + 1, 'ship'), dollars(rent)]),
      ...(view.settings.adventures || view.settings.actions ? [['In fights', signed(shipBonus)] satisfies Row] : []),
      mortgage,
    ];
  if (kind === 'utility')
    return [
      ...utilityFactors(view).map((factor, index): Row => [index ? 'Both' : 'One', `${factor} × dice`]),
      mortgage,
    ];
  const unitsAt = (level: number) =>
    level === 0 ? 'Bare' : level > BASE_FIGHTERS ? 'Capital' : count(level, 'fighter');
  return [...rents.map((rent, index): Row => [unitsAt(index), dollars(rent)]), ['Each unit', dollars(build)], mortgage];
}

interface Props {
  update: MonopolyUpdate;
  space: number;
  sale?: Sale;
  /** Whose price and rent it gives, if not the board's. */
  reader?: CharacterId;
}

export function Deed({ update, space, sale, reader }: Props) {
  const { view, aids } = update;
  const id = reader ?? quotedPlayer(update);
  const [name, { kind, region, alignment }] = [spaceName(view, space), spaceAt(space)];
  const deed = deedIn(view, space);
  const { owner } = deed;
  const group = groupOf(space);
  const sheet = aids.sheets[id];
  const quote = sheet?.quotes[space];
  const [rent, claimChance] = [aids.rents[space], aids.claims[space]];
  return (
    <article
      className="deed"
      aria-label={`Deed of ${name}`}
      style={{ '--band': group ? css(REGION_COLOURS[group]) : undefined }}
    >
      <header>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <small>
          {[
            kind === 'starship' ? 'Starship' : kind === 'utility' ? 'Utility' : '',
            region && (group ? regionName(view, region) : `within ${regionName(view, region)}`),
          ]
            .filter(Boolean)
            .join(' ')}
        </small>
      </header>
      {sale && <strong className={`sale ${sale}`}>{SALES[sale]}</strong>}
      {owner && (
        <p className="line">
          <Token id={owner} /> <strong>{nameOf(owner)}'s</strong>
          <Units owner={owner} force={deed} areMercs={deed.areMercs} />
        </p>
      )}
      {quote && !owner && <QuoteLine label={`Price for ${nameOf(id)}`} quote={quote.price} />}
      {owner && quote?.rent && <QuoteLine label={`Rent for ${nameOf(id)}`} quote={quote.rent} />}
      {owner === id && rent && <QuoteLine label="It charges" quote={rent} />}
      {deed.claim && (
        <small>
          Won in battle: only {deed.claim.binds.map(nameOf).join()} can take it, free, by landing here next turn.
          {claimChance !== undefined && ` The chance of that is ${percent(claimChance)}.`}
        </small>
      )}
      {deed.sabotage && !owner && <small>Sabotaged: it cannot be bought for a turn.</small>}
      {quote ? (
        <dl>
          {printedRents(view, space).map(([label, figure]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <p>{explanation(kind, view)}</p>
      )}
      <small>{sheet?.territory[alignment]}</small>
    </article>
  );
}
