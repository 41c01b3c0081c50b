// MB-18: the choices of a player who owes more than they have. A debt that cash covers is paid without a question.
import { reworded } from '@shared/battle-monopoly/edition';
import { accountName, dollars } from '@shared/battle-monopoly/phrases';
import { playerIn } from '@shared/battle-monopoly/table';
import type { Frame, FrameOf } from '../frames';
import { offerUnless, type Prompt } from '../prompt';
import type { Play } from '../state';
import { raisingSections } from '../turn/management';
import { debtsIn, payeeOf } from './cash';
import { raisable, raisingPlan } from './raising';

export function debtPrompt({ table, stack }: Play, frame: FrameOf<'debt'>): Prompt {
  const { player, to, amount, why } = frame;
  const { cash } = playerIn(table, player);
  const payee = payeeOf(table, to, frame.rule);
  const prompt = `You owe ${reworded(table, accountName(payee))} ${dollars(amount)}`;
  const about = { seat: player, kind: 'debt', rule: 'MB-18', prompt } as const;
  const payment: Frame = { ...frame, type: 'pay' };
  if (cash >= amount) return { ...about, entries: [{ id: 'pay', verb: 'pay', label: 'Pay', effects: [payment] }] };

  const owedInAll = debtsIn(stack, player);
  const most = raisable(table, player);
  const canPay = most >= amount;
  const plan = raisingPlan(table, player, amount - cash);
  const raise = offerUnless(
    canPay ? null : { reason: `Selling and mortgaging everything brings you only ${dollars(most)}.`, rule: 'MB-18' },
    { id: 'raise', verb: 'raiseCash', label: 'Raise it for me', ...(canPay && { detail: plan.inWords }) },
    [...plan.steps, frame],
  );
  const bankrupt = offerUnless(
    canPay ? { reason: `You can raise ${dollars(most)}, which covers it.`, rule: 'MB-18' } : null,
    {
      id: 'bankrupt',
      verb: 'bankrupt',
      label: 'Go bankrupt',
      warning: { reason: `You leave the game, and all you have goes to ${accountName(to)}.`, rule: 'MB-18' },
    },
    [{ type: 'goBankrupt', player, to }],
  );
  return {
    ...about,
    isAlwaysAsked: true,
    hint: `It is due ${why}. You have ${dollars(cash)}, so you are ${dollars(amount - cash)} short.`,
    debt: { amount, to: payee, why, raisable: most, owedInAll },
    entries: [raise, bankrupt],
    sections: raisingSections(table, frame, owedInAll),
  };
}
