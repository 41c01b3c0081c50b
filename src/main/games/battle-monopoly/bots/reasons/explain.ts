// One sentence for any move that the search may pick.
import type { BotMove, Candidate } from '@engine/game';
import { spaceAt } from '@shared/battle-monopoly/board';
import { nameOf, sideOf } from '@shared/battle-monopoly/characters';
import { PROPOSE_TRADE, type DecisionKind, type Verb } from '@shared/battle-monopoly/decision';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { proposalSchema, type Trade } from '@shared/battle-monopoly/table';
import { adventureCard } from '../../cards/adventures';
import { cardTitle } from '../../cards/faces';
import { TRAINING_GAIN, gainInWords } from '../../rules/fights/growth';
import { whyVote } from '../common/round-limit';
import { ACTIONS, costOf, offered, type Situation } from '../common/scoring';
import type { Deal } from '../trading/verdict';
import * as fights from './fights';
import * as money from './money';
import * as moves from './moves';
import { whyAnswer, whyOffer } from './trades';
import type { Why } from './words';

const whyEnd: Why = (situation) => {
  if (offered(situation, 'attackProperty').length > 0)
    return "No attack on an opponent's property gains enough to be worth its cost.";
  if (offered(situation, ...ACTIONS).length > 0) return 'No fight or ability here gains enough to be worth using.';
  if (offered(situation, 'draw', 'meet').length > 0) return 'An Adventure here is likelier to hurt than to help.';
  return 'There is nothing more worth doing until your next turn.';
};

const whyMeet: Why = () => 'Good results and bad together, a roll on this card is the better bet.';

const whyDraw: Why = ({ me, decision }) => {
  if (spaceAt(me.space).alignment === sideOf(me.id))
    return 'In home territory you can keep a good card and discard most bad ones.';
  return decision.kind === 'meetOrDraw'
    ? 'An unseen card is a better bet than the one that lies here.'
    : 'An unseen card is likelier to help than to hurt.';
};

const whyFace: Why = (situation, option) => {
  const [card = ''] = situation.decision.cards ?? [];
  const [{ type }, title] = [adventureCard(card), cardTitle(situation.view, card)];
  if (option.verb === 'decline') return `${title} is not likely to do you any good, and you may discard it.`;
  if (type === 'item' || type === 'dockingPass') return `The ${title} costs nothing to keep, and may be of use.`;
  return type === 'meet' ? whyMeet(situation, option) : `${title} should hurt your opponents more than you.`;
};

const whyUseCard =
  (benefit: string, otherwise: string): Why =>
  ({ view }, { card }) =>
    card ? `The ${cardTitle(view, card)} ${benefit}.` : otherwise;

const whyGain: Why = (_, option) =>
  `${gainInWords(option.gain ?? TRAINING_GAIN)} for the rest of the game is worth ${option.verb === 'train' ? 'one lost turn' : `more than ${dollars(costOf(option))}`}.`;

/** For a verb that is offered at several kinds of decision, or in the turn's menu. */
const BY_VERB: Partial<Record<Verb, Why>> = {
  roll: moves.whyRoll,
  step: moves.whyTravel,
  landspeeder: moves.whyTravel,
  shuttle: moves.whyTravel,
  escape: moves.whyStayInJail,
  bail: moves.whyLeaveJail,
  buy: money.whyBuy,
  buildFighter: money.whyBuild,
  buildCapital: money.whyBuild,
  hireMerc: money.whyBuild,
  mortgage: money.whyMortgage,
  lift: money.whyMend,
  payBill: money.whyMend,
  repair: money.whyMend,
  sellBowcaster: ({ view }, { card = '', cash = 0 }) =>
    `Only Chewie can use the ${cardTitle(view, card)}, and the bank pays ${dollars(cash)} for it.`,
  spendExperience: () => 'ATT serves in every kind of fight, and DEF only when you defend.',
  learn: whyGain,
  train: whyGain,
  draw: whyDraw,
  meet: whyMeet,
  attack: fights.whyAttack,
  duel: fights.whyShowdown,
  dogfight: fights.whyShowdown,
  arrest: fights.whyArrest,
  free: fights.whyFree,
  sabotage: ({ view, me }) => `The ${spaceName(view, me.space)} will be of no use to anyone for a while.`,
  blockade: () => 'Whoever runs into it on the next roll must stop here or risk Jail.',
  attackProperty: fights.whyRaid,
  pressOn: fights.whyRaid,
  redirect: fights.whyRaid,
  end: whyEnd,
};

const BY_KIND: Record<Exclude<DecisionKind, 'trade' | 'roundLimit'>, Why> = {
  turn: moves.whyLeaveJail,
  falconDie: moves.whyFalconDie,
  hyperspace: moves.whyTravel,
  blockade: moves.whyBlockadeRun,
  tractorBeam: moves.whyTractorBeam,
  buy: money.whyNotBuy,
  auction: money.whyBid,
  bill: () => 'The cash is of more use in hand for now, and you can pay at the start of a later turn.',
  mortgagesReceived: () => 'You are not about to build there, so the cash is of more use than the bare rent.',
  dockingTax: whyUseCard('cancels the whole Docking Tax', 'Paying keeps your card for when you need it more.'),
  handComputer: whyUseCard('keeps you out of Jail, where you would lose it anyway', 'Jail is the safer place for now.'),
  breakOut: (situation, option) =>
    (option.verb === 'pay' ? moves.whyLeaveJail : moves.whyStayInJail)(situation, option),
  debt: money.whyMeetDebt,
  pickCard: ({ view }, { card = '' }) =>
    `Played out, ${cardTitle(view, card)} leaves you at least as well off as the other.`,
  meetOrDraw: whyDraw,
  faceCard: whyFace,
  lesson: () => 'As things stand, better fighting is not worth its price.',
  encounter: fights.whyEncounter,
  defence: fights.whyDefence,
  penalty: fights.whyPenalty,
  support: fights.whySupport,
  pressOn: fights.whyBreakOff,
  regroup: (_, { verb }) =>
    verb === 'regroup'
      ? 'Spread evenly, the survivors guard more lots, and more can be built.'
      : 'The survivors should earn more rent where they stand.',
  refusal: () => 'There is nothing to decide here.',
};

type Words = ReturnType<Candidate['explain']>;

export function explain(situation: Situation, move: BotMove, dealOf: (trade: Trade) => Deal): Words {
  const { kind, trade, options, seat } = situation.decision;
  if (move.option === PROPOSE_TRADE) {
    const offer = { from: seat, ...proposalSchema.parse(move.payload) };
    return { label: `Offer ${nameOf(offer.with)} a trade`, reason: whyOffer(situation, dealOf(offer)) };
  }
  if (kind === 'roundLimit') return { reason: whyVote(situation) };
  if (trade) return { reason: whyAnswer(situation, dealOf(trade), move.option === 'accept') };
  const option = options.find(({ id }) => id === move.option);
  if (!option || kind === 'trade') throw new Error(`"${move.option}" is not on offer.`);
  return { reason: (BY_VERB[option.verb] ?? BY_KIND[kind])(situation, option) };
}
