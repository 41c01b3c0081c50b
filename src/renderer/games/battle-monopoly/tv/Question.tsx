import type { MonopolyDecision } from '@shared/battle-monopoly/decision';
import { TvOptions } from '../../../ui/TvOptions';
import { figureOf, listedOptions } from '../options';
import { pictureOf } from '../pieces/option-picture';
import { useAnswer, type MonopolyUpdate } from '../state';
import { OfferOnTv } from '../trade/Offer';

export function Question({ update: { view, step }, question }: { update: MonopolyUpdate; question: MonopolyDecision }) {
  const options = question.debt ? [] : listedOptions(question);
  const odds = useAnswer({ type: 'odds', options: options.map(({ id }) => id) }, step);
  return (
    <>
      {question.debt && <p>{question.hint}</p>}
      {question.kind === 'refusal' && <p>{question.hint}</p>}
      {question.trade && <OfferOnTv step={step} question={question} />}
      <TvOptions
        all={options.map((option) => ({
          option,
          figure: figureOf(odds?.[option.id]),
          picture: pictureOf(view, question, option),
        }))}
      />
    </>
  );
}
