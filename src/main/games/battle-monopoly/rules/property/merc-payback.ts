// BR-33: whether mercs can earn back in rent what they cost.
import { sum } from '@engine/statistics';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { buildCost } from '@shared/battle-monopoly/edition';
import { BASE_FIGHTERS } from '@shared/battle-monopoly/figures';
import { dollars, numberInWords } from '@shared/battle-monopoly/phrases';
import { deedIn, type Table } from '@shared/battle-monopoly/table';
import { count } from '@shared/words';
import { landingsARound } from '../../odds/landings';
import { lastRound } from '../ending/finishing-time';
import { rivalsOf } from '../players';
import { modifierOf, rentWith } from './prices';

/** With no limit, mercs should still pay within the length of a quick game. */
const OPEN_HORIZON = 50;

/** How many printed rents each rival pays there in a round. What a teammate pays gains their side nothing. */
const payers = (table: Table, owner: CharacterId, lot: number) =>
  rivalsOf(table, owner)
    .filter(({ id }) => !table.settings.sideVictory || sideOf(id) !== sideOf(owner))
    .map(({ id }) => ({ id, rents: landingsARound(sideOf(id), lot) * (modifierOf(id, lot)?.rent ?? 1) }));

/** Rent leaps at the third fighter, so a merc is judged with as many more as add the most rent each. */
function bestPlan(table: Table, lot: number): { mercs: number; rise: number } {
  const { fighters } = deedIn(table, lot);
  let best = { mercs: 1, rise: 0 };
  for (let mercs = 1; fighters + mercs <= BASE_FIGHTERS; mercs++) {
    const rise = rentWith(table, lot, fighters + mercs) - rentWith(table, lot, fighters);
    if (rise / mercs > best.rise / best.mercs) best = { mercs, rise };
  }
  return best;
}

function whyNoRent(table: Table, lot: number, rise: number, rents: number): string | null {
  if (!table.settings.mercRent) return 'Mercs raise no rent in this game';
  if (deedIn(table, lot).fighters >= BASE_FIGHTERS) return `Only ${numberInWords(BASE_FIGHTERS)} mercs raise a rent`;
  if (rise === 0) return 'More mercs do not raise this rent';
  return rents === 0 ? 'No opponent pays rent here' : null;
}

/** What the option to hire a merc at this price says of it. Its worth in battle is left to the player. */
export function mercPayback(
  table: Table,
  id: CharacterId,
  lot: number,
  price: number,
): Pick<MonopolyOption, 'detail' | 'warning'> {
  const warning = (reason: string) => ({ warning: { reason, rule: 'BR-33' } });
  // Net worth keeps a merc's usual build cost (BR-86), so only the rest has to be earned back.
  const premium = price - buildCost(table, lot);
  if (premium === 0) return {};
  const [paying, { mercs, rise }] = [payers(table, id, lot), bestPlan(table, lot)];
  const perRound = sum(paying.map(({ rents }) => rents));
  const idle = whyNoRent(table, lot, rise, perRound);
  if (idle) return warning(`${idle}, so this one only fights: it costs ${dollars(price)} and earns nothing.`);

  const last = lastRound(table);
  const later = last === Infinity ? OPEN_HORIZON : last - table.round;
  const earned = rise * sum(paying.map((payer) => payer.rents * (later + Number(table.queue.includes(payer.id)))));
  const [lost, these] = [mercs * premium, mercs > 1 ? `${numberInWords(mercs)} more mercs here` : 'this merc'];
  if (earned >= lost) {
    const rounds = count(Math.ceil(lost / (rise * perRound)), 'round');
    return { detail: `Rent should repay the ${dollars(lost)} of net worth lost on ${these} in about ${rounds}.` };
  }
  const time = last === Infinity ? `in ${later} rounds` : `by the end of round ${last}`;
  const rent = `only ${dollars(Math.floor(earned))} more rent ${time}`;
  return warning(`On average, ${these} would earn ${rent}, and cost you ${dollars(lost)} of net worth.`);
}
