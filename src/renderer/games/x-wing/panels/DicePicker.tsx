import type { XWingDecision, XWingOption } from '@shared/x-wing/decision';
import { notYetRerolled, type Attack, type Pool } from '@shared/x-wing/table';
import { count } from '@shared/words';
import { useIsPhone } from '../../../client/viewport';
import { keepFocus } from '../../../ui/input';
import { toggled } from '../../../ui/lists';
import { selectOption } from '../drafts';
import { previewedOption, useUi, type TrenchUpdate } from '../state';
import { DiceTray } from './DiceTray';

interface Picking {
  among: number[];
  toggle: (die: number) => void;
  hint: string;
}

const press = () => (useIsPhone.getState() ? 'Tap' : 'Click');

function anyDice(form: XWingOption, selected: XWingOption | null): Picking {
  const toggle = (die: number) => {
    const held = selected?.verb === 'reroll' && selected.card === form.card ? (selected.dice ?? []) : [];
    const dice = toggled(held, die);
    selectOption({ ...form, dice, label: `Reroll ${count(dice.length, 'die', 'dice')}` });
  };
  return { among: form.dice ?? [], toggle, hint: `${press()} the dice to reroll` };
}

/** A reroll of one die is offered once for each face, so a click on any die selects the option for its face. */
function oneDie(options: XWingOption[], attack: Attack, pool: Pool): Picking | undefined {
  const faceOf = (die: number) => attack.dice[pool][die]?.face;
  const optionFor = (die: number) => options.find(({ dice = [] }) => dice.some((like) => faceOf(like) === faceOf(die)));
  const toggle = (die: number) => {
    const option = optionFor(die);
    if (option) selectOption({ ...option, dice: [die] });
  };
  const among = notYetRerolled(attack, pool).filter(optionFor);
  return among.length > 0 ? { among, toggle, hint: `${press()} the one die to reroll` } : undefined;
}

/** Clicks on the dice belong to the selected reroll, or else to the first on offer. */
function pickingFor({ options, forms }: XWingDecision, selected: XWingOption | null, attack: Attack, pool: Pool) {
  const rerolls = [...forms, ...options].filter(({ verb }) => verb === 'reroll');
  const source = selected?.verb === 'reroll' ? selected : rerolls[0];
  const own = rerolls.filter(({ card }) => card === source?.card);
  const form = own.find((option) => forms.includes(option));
  if (form) return anyDice(form, selected);
  if (own.every(({ dice }) => dice?.length === 1)) return oneDie(own, attack, pool);
  const other = rerolls.find((option) => forms.includes(option));
  return other && anyDice(other, selected);
}

/** The attack's dice, while somebody decides about them. */
export function DicePicker({ update, decision }: { update: TrenchUpdate; decision: XWingDecision }) {
  const previewed = useUi(previewedOption);
  const selected = useUi((state) => state.option);
  const { attack } = update.view;
  if (!attack) return null;
  const { pool } = decision;
  const picking = pool && pickingFor(decision, selected, attack, pool);
  // The options' cards show the attacker's dice, so the tray is seen only if it adds something.
  const isNeeded = picking !== undefined || pool !== 'red';
  return (
    <div className={isNeeded ? undefined : 'visually-hidden'} onMouseDown={keepFocus}>
      <DiceTray
        update={update}
        attack={attack}
        marked={pool && { pool, dice: previewed?.dice ?? [] }}
        picking={picking}
      />
    </div>
  );
}
