// The reference, as it reads in a game with corrected figures.
import type { CardFace } from '@shared/battle-monopoly/aids';
import { groupOf, isProperty, printedAt, spaceAt } from '@shared/battle-monopoly/board';
import { cardFor } from '@shared/battle-monopoly/card-ids';
import { entriesWith, isCorrected, valueOf } from '@shared/battle-monopoly/correctable';
import { buildCost, priceOf, regionName, rentsOf, spaceName, type Edition } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { cardRule, type CardId } from '@shared/battle-monopoly/table';
import { valueInWords } from '@shared/battle-monopoly/typed-figures';
import type { MarkedToken, Token, Tokens } from 'marked';
import type { Rule } from '../../../ui/rulebook';

/** Players' names go in as tokens, so that nothing in them is read as Markdown. */
const words = (text: string): Token => ({ type: 'text', raw: text, text });
const strong = (text: string): Token => ({ type: 'strong', raw: text, text, tokens: [words(text)] });
const paragraph = (...tokens: Token[]): Token => ({ type: 'paragraph', raw: '', text: '', tokens });

/** A space's row of the board's table, by the first word of each heading. */
function cellsAt(edition: Edition, space: number): Record<string, string | number | false | null> {
  const { region } = spaceAt(space);
  const place = region && regionName(edition, region);
  return {
    Name: spaceName(edition, space),
    Region: groupOf(space) ? place : place && `(${place})`,
    Price: isProperty(space) && priceOf(edition, space),
    Rent: rentsOf(edition, space).join(' / '),
    Build: groupOf(space) && buildCost(edition, space),
    Mortgage: isProperty(space) && mortgageValue(edition, space),
  };
}

function correctedTable(edition: Edition, table: Tokens.Table): Tokens.Table {
  const rows = table.rows.map((cells, space) => {
    const [now, usual] = [cellsAt(edition, space), cellsAt({}, space)];
    return cells.map((cell, column) => {
      const heading = /\w*/.exec(table.header[column]?.text ?? '')?.[0] ?? '';
      if (now[heading] === usual[heading]) return cell;
      // The other rules go by the usual name.
      const [text, after] = [String(now[heading]), heading === 'Name' ? ` (usually ${printedAt(space).name})` : ''];
      return { ...cell, text: text + after, tokens: [strong(text), words(after)] };
    });
  });
  return { ...table, rows };
}

function correctedBoard(edition: Edition, rule: Rule): Rule {
  const shared = entriesWith([])
    .filter(({ section, key, figures }) => section === key && figures.some((figure) => isCorrected(edition, figure)))
    .map(({ name, figures }) => {
      const rents = figures.map((figure) => valueInWords(figure.measure, valueOf(edition, figure)));
      return paragraph(words(`${name} in this game: `), strong(rents.join(' / ')));
    });
  const lead =
    'This game has corrected figures. They are in bold here, and on the cards. The other rules give the usual names and amounts.';
  const body = (rule.body as MarkedToken[]).map((token) =>
    token.type === 'table' ? correctedTable(edition, token) : token,
  );
  return { ...rule, body: [paragraph(words(lead)), ...shared, ...body] };
}

function correctedCard(rule: Rule, { title, text, table = [] }: CardFace): Rule {
  const says = [text, ...table.map((line, place) => `${place + 1}: ${line}`)].join(' ');
  const isRenamed = title.toLowerCase() !== rule.title.toLowerCase();
  const facts: Rule['facts'] = [
    ['In this game', [strong(says)]],
    ...rule.facts.map(([label, value]): Rule['facts'][number] => [label === 'Effect' ? 'Usually' : label, value]),
  ];
  return { ...rule, title: isRenamed ? `${title} (usually ${rule.title})` : rule.title, facts };
}

export function withCorrections(edition: Edition, faces: Record<CardId, CardFace>): (rule: Rule) => Rule {
  const cards = Object.keys(edition.figures?.cards ?? {}).map(cardFor);
  return (rule) => {
    if (rule.id === 'note:board') return correctedBoard(edition, rule);
    const face = faces[cards.find((card) => cardRule(card) === rule.id) ?? ''];
    return face ? correctedCard(rule, face) : rule;
  };
}
