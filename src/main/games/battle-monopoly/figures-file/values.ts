// What a file gives for one space, region or card.
import { fields, readFields, wanting } from '@engine/files/fields';
import { isRecord } from '@engine/files/json';
import { quoted } from '@engine/files/spelling';
import { Refusal } from '@engine/refusal';
import { groupOf, printedAt } from '@shared/battle-monopoly/board';
import type { Entry, Figure, Value } from '@shared/battle-monopoly/correctable';
import { readTyped } from '@shared/battle-monopoly/typed-figures';
import { count, listed } from '@shared/words';
import { z } from 'zod';

/** A value, and how a message names the place that gave it. */
export interface Given {
  figure: Figure;
  value: Value;
  where: string;
}

export const anything = z.unknown().optional();

/** A blank, as in a form that is only partly filled in. */
export const isLeftOut = (input: unknown): boolean =>
  input === undefined || input === null || (typeof input === 'string' && input.trim() === '');

function valueIn(measure: Figure['measure'], input: unknown, where: string): Value {
  const isText = typeof input === 'string' || typeof input === 'number';
  const { value, wanted } = readTyped(measure, isText ? String(input) : '');
  if (value !== undefined) return value;
  const grouping =
    measure !== 'name' && /\d\.\d{3}\b/.test(String(isText && input)) ? ' Write thousands as 1200 or "1,200".' : '';
  throw new Refusal(`${where} is ${quoted(input)}, but must be ${wanted}.${grouping}`);
}

const one = (figure: Figure, input: unknown, where: string): Given[] =>
  isLeftOut(input) ? [] : [{ figure, value: valueIn(figure.measure, input, where), where }];

/** A list, or text such as "6 / 30 / 90". A comma parts two amounts there only with a space after it. */
export function listIn(figures: Figure[], input: unknown, where: string): Given[] {
  if (isLeftOut(input)) return [];
  const list = typeof input === 'string' ? input.split(/[/;]|,\s/) : input;
  const order = `a list of ${figures.length}: ${listed(figures.map(({ label }) => label.toLowerCase()))}`;
  if (!Array.isArray(list)) throw new Refusal(`${where} ${wanting(order).error({ input })}`);
  if (list.length !== figures.length) {
    const fix =
      list.length > figures.length ? 'Outside quotes, write 1200 with no comma.' : 'Put null for one that stays.';
    throw new Refusal(`${where} has ${count(list.length, 'value')}, but must be ${order}. ${fix}`);
  }
  return figures.flatMap((figure, place) => one(figure, list[place], `${where} (${figure.label.toLowerCase()})`));
}

const fieldOf = ({ path }: Figure) => path.at(-1) ?? '';

/** The figures that each field sets. A few have a second name, and a lot's deed also shows its region's building cost. */
function fieldsOf(entry: Entry, all: Entry[]): Map<string, Figure[]> {
  const own = Map.groupBy(entry.figures, fieldOf);
  const [naming, ...amounts] = entry.figures;
  if (entry.section === 'cards' && naming) {
    own.set('name', [naming]);
    if (amounts.length === 1) own.set('amount', amounts);
  }
  const region = entry.section === 'spaces' && groupOf(Number(entry.key));
  if (region) {
    own.set('rent', own.get('rents')?.slice(0, 1) ?? []);
    own.set('build', all.find(({ key }) => key === region)?.figures.slice(1) ?? []);
  }
  return own;
}

/** Where the figures are that people look for on these spaces. */
const ELSEWHERE: Record<string, string> = {
  starship: 'All starships share their rents, in "starshipRents".',
  utility: 'Both utilities share their rents, in "utilityFactors".',
  dockingTax: 'The tax is a house rule, on the set-up screen.',
  bounty: 'The amount is a house rule, on the set-up screen.',
  go: 'The salary is a house rule, on the set-up screen.',
};

function fieldsIn(entry: Entry, names: string[], input: unknown, where: string): Record<string, unknown> {
  try {
    return readFields(fields(Object.fromEntries(names.map((name) => [name, anything]))), input, () => where);
  } catch (error) {
    const hint = entry.section === 'spaces' && ELSEWHERE[printedAt(Number(entry.key)).kind];
    throw hint && error instanceof Refusal ? new Refusal(`${error.message} ${hint}`) : error;
  }
}

/** It is printed on a deed, so it may be copied from there, but it always follows from the price. */
function checkMortgage(input: unknown, price: number, where: string): void {
  const half = Math.floor(price / 2);
  if (!isLeftOut(input) && valueIn('money', input, where) !== half)
    throw new Refusal(`${where} is ${quoted(input)}, but is always half the price, which makes it ${half}.`);
}

export function givenFor(entry: Entry, all: Entry[], input: unknown, where: string): Given[] {
  if (isLeftOut(input)) return [];
  const known = fieldsOf(entry, all);
  const [onlyAmount] = known.get('amount') ?? [];
  if (onlyAmount && !isRecord(input)) return one(onlyAmount, input, where);

  const [price] = entry.section === 'spaces' ? (known.get('price') ?? []) : [];
  const typed = fieldsIn(entry, [...known.keys(), ...(price ? ['mortgage'] : [])], input, where);
  const given = [...known].flatMap(([field, figures]) => {
    const at = `${where}: "${field}"`;
    // "rent" may hold them all, as "rents" does.
    const isWholeList =
      field === 'rent' && (Array.isArray(typed.rent) || /\d\s*([/;]|,\s)/.test(JSON.stringify(typed.rent ?? '')));
    const list = isWholeList ? (known.get('rents') ?? []) : figures;
    return list.length > 1 ? listIn(list, typed[field], at) : list.flatMap((each) => one(each, typed[field], at));
  });
  if (price) {
    const paid = given.find(({ figure }) => figure === price)?.value ?? price.usual;
    checkMortgage(typed.mortgage, Number(paid), `${where}: "mortgage"`);
  }
  return given;
}
