// Getting property earning again: bills, repairs and mortgages. A stray is a property outside its owner's whole regions.
import { groupOf } from '@shared/battle-monopoly/board';
import type { MonopolyOption, Verb } from '@shared/battle-monopoly/decision';
import { spaceName } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Table } from '@shared/battle-monopoly/table';
import type { Advice } from '@shared/play';
import { withDeeds } from '../../rules/property/deeds';
import { tableRent } from '../../rules/property/prices';
import { MEAN_REPAIR, meanRent } from '../common/charges';
import { costOf, offered } from '../common/scoring';
import { advising, bestAbove, declining } from './advice';
import type { Evaluator } from './evaluator';
import { reserveOf } from './funds';
import { nextProject, whyInvest } from './investing';

/** With this much over its reserve, cash has no better use than to lift a stray mortgage. */
const IDLE_CASH = 600;

function whyUpkeep(table: Table, { verb, space = 0 }: MonopolyOption, waste: number): string {
  if (waste === 0) return 'You have cash to spare, and lifting it later would cost the interest again.';
  const outlay = verb === 'repair' ? 'the repair' : `the ${dollars(waste)} ${verb === 'lift' ? 'interest' : 'bill'}`;
  return `You have cash to spare, and the rent at ${spaceName(table, space)} should more than repay ${outlay}.`;
}

/** Repairs, bills and mortgages that no project needs, out of cash that has nothing better to do. */
function spareCashUpkeep(evaluator: Evaluator, verbs: Verb[], cushion: number): Advice | undefined {
  const { view, me, forecast } = evaluator;
  const options = offered(evaluator, ...verbs).filter(({ warning }) => !warning);
  if (options.length === 0 || me.cash < cushion) return undefined;
  const spare = me.cash - reserveOf(evaluator) - cushion;
  return bestAbove(evaluator, 0, options, (option) => {
    const { verb, space = 0 } = option;
    const cost = verb === 'repair' ? MEAN_REPAIR : costOf(option);
    const cure = verb === 'repair' ? { sabotage: null } : verb === 'lift' ? { isMortgaged: false } : { bills: [] };
    const rent =
      meanRent(tableRent(withDeeds(view, [space], cure), space)) *
      (forecast.traffic(me.id)[space] ?? 0) *
      forecast.annuity(0);
    // A raid on a mortgaged property destroys only half as much.
    const isSaferAsItIs = verb === 'lift' && forecast.isThreatened(me.id);
    const waste = verb === 'lift' ? cost - mortgageValue(view, space) : cost;
    return { worth: cost > spare || isSaferAsItIs ? 0 : rent - waste, reason: () => whyUpkeep(view, option, waste) };
  });
}

export const repair = (evaluator: Evaluator): Advice | undefined =>
  spareCashUpkeep(evaluator, ['repair'], 0) ?? spareCashUpkeep(evaluator, ['payBill'], IDLE_CASH);

export const liftStray = (evaluator: Evaluator): Advice | undefined => spareCashUpkeep(evaluator, ['lift'], IDLE_CASH);

/** A bill or a lift that is offered out of turn is taken if the next project begins with it. */
function mendNow(evaluator: Evaluator, verb: Verb): Advice | undefined {
  const project = nextProject(evaluator);
  const option = offered(evaluator, verb).find(({ space = 0 }) => groupOf(space) === project?.region);
  return project && option ? advising(option, whyInvest(evaluator, option, project)) : undefined;
}

export function answerBill(evaluator: Evaluator): Advice {
  const [bill] = [...offered(evaluator, 'payBill'), ...evaluator.decision.barred].filter(
    ({ verb }) => verb === 'payBill',
  );
  const amount = dollars(bill ? costOf(bill) : 0);
  return (
    mendNow(evaluator, 'payBill') ??
    spareCashUpkeep(evaluator, ['payBill'], IDLE_CASH) ??
    declining(
      offered(evaluator, 'payBill').length > 0
        ? `The ${amount} is of more use in hand for now, and you can pay at the start of a later turn.`
        : `You are short of the ${amount}, and can pay at the start of a later turn.`,
    )
  );
}

export const answerMortgages = (evaluator: Evaluator): Advice =>
  mendNow(evaluator, 'lift') ??
  liftStray(evaluator) ??
  declining('You are not about to build there, so the cash is of more use than the bare rent.');
