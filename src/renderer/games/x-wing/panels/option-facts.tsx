// What an option's card shows besides its words, in the panel and on the TV.
import { totalOf } from '@shared/parts';
import type { Answers } from '@shared/x-wing/aids';
import { DECLINE, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import { isObstructed } from '@shared/x-wing/phrases';
import type { Face, Pool } from '@shared/x-wing/table';
import { percent } from '@shared/words';
import type { ReactNode } from 'react';
import type { Figure } from '../../../ui/OptionList';
import type { TokenName } from '../art';
import { figureOf } from '../odds-figures';
import { findShip, useAnswer, type TrenchUpdate } from '../state';
import { DieFace } from './Dice';
import { ShipPortrait, Token } from './Glyphs';
import './option-facts.css';

export type OptionOdds = Answers['shotOdds'];

const TOKENS: Record<string, TokenName> = {
  focus: 'focus',
  evade: 'evade',
  lock: 'lock',
  'stay-on-target': 'stayOnTarget',
};

/** It keeps the figure's room while the odds are on their way, so that the options do not move under the pointer. */
const AWAITED: Figure = { value: '\u2007\u2007\u2007', caption: '\u00a0' };

/** The odds of each shot or change of dice on offer, by option id. Null until they have come. */
export const useShotOdds = ({ step }: TrenchUpdate, decision: XWingDecision | undefined): OptionOdds | null =>
  useAnswer(decision?.kind === 'attack' || decision?.kind === 'dice' ? { type: 'shotOdds' } : null, step);

export function figureFor(
  { view, aids }: TrenchUpdate,
  decision: XWingDecision,
  option: XWingOption,
  odds: OptionOdds | null,
): Figure | null {
  if (option.verb === 'stay-on-target') {
    const atPort = aids.ships[decision.ship ?? '']?.portOdds;
    return atPort ? { value: percent(atPort.winWithMore), caption: `from ${percent(atPort.win)}` } : null;
  }
  if (!option.shot && decision.kind !== 'dice') return null;
  if (!odds) return AWAITED;
  const own = odds[option.id];
  const [favoured, isDefending] = [odds[decision.ranking?.[0] ?? ''], decision.ship === view.attack?.target];
  return own ? figureOf(own, { all: Object.values(odds), favoured, isDefending }) : null;
}

/** The dice as the option would leave them. One that it would roll again has no face. */
function facesAfter(faces: Face[], { dice = [], becomes }: XWingOption): (Face | null)[] {
  const after: (Face | null)[] = [...faces];
  dice.forEach((die, place) => (after[die] = becomes?.[place] ?? null));
  return after;
}

const Pooled = ({ pool, amount }: { pool: Pool; amount: number }) => (
  <>
    <DieFace pool={pool} face={pool === 'red' ? 'hit' : 'evade'} />
    <b>{amount}</b>
  </>
);

export function pictureFor({ view }: TrenchUpdate, { kind, pool }: XWingDecision, option: XWingOption): ReactNode {
  const { verb, shot } = option;
  if (kind === 'dice' && pool && view.attack) {
    const rolled = view.attack.dice[pool].map(({ face }) => face);
    return (
      <span className="option-dice" aria-hidden>
        {facesAfter(rolled, option).map((face, die) => (
          <span key={die} className={option.dice?.includes(die) ? 'changed' : undefined}>
            <DieFace pool={pool} face={face} />
          </span>
        ))}
      </span>
    );
  }
  const target = findShip(view, option.target);
  if (shot)
    return (
      <span className="option-dice">
        {target ? <ShipPortrait view={view} ship={target} /> : <Token kind="lock" />}
        <span className="line" role="img" aria-label={option.detail}>
          <Pooled pool="red" amount={totalOf(shot.parts.red)} />
          <Pooled pool="green" amount={totalOf(shot.parts.green)} />
        </span>
      </span>
    );
  const token = TOKENS[verb];
  return token && <Token kind={token} />;
}

export function detailFor({ verb, shot, detail }: XWingOption): string | undefined {
  // A shot's picture has its dice, which leaves the words for its range.
  if (shot) return `Range ${shot.range}${isObstructed(shot) ? ', obstructed' : ''}`;
  return detail ?? (verb === 'lock' ? 'Rerolls dice, or fires a warhead' : undefined);
}

/** A question about dice is put as one, as in "Spend the focus?", and the attack that it is about goes under it. */
export function wordsFor({ kind, prompt, hint, options }: XWingDecision): { prompt: string; hint?: string } {
  if (kind !== 'dice') return { prompt, hint };
  const [only, ...others] = options.filter(({ id }) => id !== DECLINE);
  return { prompt: only && others.length === 0 ? `${only.label}?` : 'Change the dice?', hint: `${prompt}.` };
}
