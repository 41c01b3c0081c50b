// The rule behind each prompt, refusal and line of the log.
import type { TrenchDecision, TrenchOption } from '@shared/trench-run/decision';
import type { TrenchEvent } from '@shared/trench-run/events';
import { PORT, PRIMARY, type Attack } from '@shared/trench-run/table';
import { lookUp, ruleIn, type ByKind, type Citations, type Phrases } from '../../../shell/rules/rulebook';
import { cardRule } from './cards';

/** Actions of the action bar and the trench, and the tokens that change dice. Any other source is a card. */
const SOURCES: Record<string, string> = {
  focus: 'XW-22',
  evade: 'XW-22',
  lock: 'XW-23',
  'barrel-roll': 'XW-24',
  boost: 'XW-25',
  'stay-on-target': 'TR-30',
  'hard-turrets': 'TR-53',
};
const sourceRule = (source: string) => SOURCES[source] ?? cardRule(source);

/** Prompts of a card whose options are about something else. */
const CARD_PROMPTS: Phrases = [
  [/^Which card does/, cardRule('maarekstele')],
  [/must discard a secondary weapon/, cardRule('munitionsfailure')],
  [/^R5-K6 lets/, cardRule('r5k6')],
  [/Dutch.* lets/, cardRule('dutchvander')],
];

const DECISIONS: ByKind<TrenchDecision, 'kind'> = {
  deploy: ({ prompt, hint = '' }) =>
    ruleIn(
      [
        [/in place of/, 'TR-43'],
        [/^Bring .* back/, 'RU-8'],
        [/either line/i, 'TR-13'],
        [/beyond the Rebel line/i, 'TR-11'],
        [/the Imperial line/i, 'TR-12'],
      ],
      `${prompt} ${hint}`,
    ) ?? 'TR-10',
  patrol: 'RU-40',
  plan: 'XW-5',
  order: ({ prompt }) => (prompt.includes('moves') ? 'XW-6' : prompt.includes('fires') ? 'XW-7' : 'XW-9'),
  slot: 'RU-12',
  action({ prompt, options }) {
    const granter = prompt.includes(', from ') && options.find(({ card }) => card)?.card;
    if (granter) return cardRule(granter);
    if (prompt.includes('a second action')) return cardRule('darthvader');
    if (options.some(({ target }) => target === PORT)) return 'TR-36';
    return options.some(({ verb }) => verb === 'stay-on-target') ? 'TR-30' : 'XW-21';
  },
  attack: ({ prompt, options }) =>
    options.some(({ target }) => target === PORT) ? 'TR-38' : /turret/i.test(prompt) ? 'RU-33' : 'XW-27',
  dice({ options }) {
    const [only, ...others] = new Set(
      options.filter(({ verb }) => verb !== 'decline').map(({ card, id }) => card ?? id.replace(/:.*/, '')),
    );
    return only && others.length === 0 ? sourceRule(only) : 'XW-28';
  },
  ability({ prompt, options }) {
    const card = options.find((option) => option.card)?.card;
    return ruleIn(CARD_PROMPTS, prompt) ?? (card ? cardRule(card) : 'XW-9');
  },
};

/** Refusals, then warnings. */
const REFUSALS: Phrases = [
  [/They are touching/, 'XW-15'],
  [/Outside the firing arc/, 'XW-18'],
  [/Beyond range 3/, 'XW-17'],
  [/this weapon reaches range|needs a lock on the target/, 'XW-30'],
  [/a separate area/, 'TR-17'],
  [/another zone of the trench|next zone of the trench|only a turret can fire/, 'RU-23'],
  [/An Imperial ship is in this zone/, 'TR-33'],
  [/zone beneath it/, 'TR-34'],
  [/Imperials cannot attack the port/, 'TR-41'],
  [/all but proton torpedoes/, 'TR-37'],
  [/middle lane|lock on the exhaust port/, 'RU-35'],
  [/Friends cannot be attacked/, 'XW-3'],
  [/Turrets cannot be attacked/, 'TR-16'],
  [/is covering it/, cardRule('biggsdarklighter')],
  [/attacks Dark Curse/, cardRule('darkcurse')],
  [/against Homing Missiles/, cardRule('homingmissiles')],
  [/No friend of lower skill/, cardRule('squadleader')],
  [/bars the action bar/, cardRule('damagedsensorarray')],
  [/Already taken this round|already rolled this round/, 'XW-21'],
  [/No enemy is in this zone/, 'RU-24'],
  [/No enemy is within range/, 'XW-23'],
  [/no room for that in the trench/, 'TR-29'],
  [/Large ships cannot enter|too large for the trench/, 'TR-20'],
  [/not over the trench/, 'TR-19'],
  [/last zone has to exit/, 'TR-27'],
  [/stressed ship cannot fly/, 'XW-10'],
  [/has no dial yet\.$|is not on .* dial|sets no dial|one ship and its dial/, 'XW-5'],
  [/^Orders (are|can)|You lead no ship/, 'RU-52'],
  [/cannot be rerolled/, 'XW-28'],
  [/must be wholly on the table| overlaps |being placed|placed only once/, 'RU-5'],
  [/Every slot of that zone| is there\.$/, 'RU-13'],
  [/crash|into the same slot|yet to move/i, 'TR-23'],
  [/trench wall/, 'TR-24'],
  [/leaves the table/, 'XW-16'],
  [/It bumps/, 'XW-14'],
  [/loses its Stay on Target/, 'RU-20'],
  [/nothing sheds stress/, 'RU-21'],
  [/Too late/, 'TR-2'],
  [/last (Rebel )?torpedo/, 'RU-10'],
  [/in the blast/, 'XW-38'],
  [/^Boost/, 'XW-25'],
  [/barrel roll|It would overlap|would leave the table/i, 'XW-24'],
];

function refusal(reason: string, entry?: TrenchOption): string | null {
  const rule = ruleIn(REFUSALS, reason);
  if (!entry) return rule;
  // The same words refuse a roll and a boost, and a card's own move in the trench has a ruling to itself.
  if (rule === 'XW-24' && entry.verb === 'boost') return 'XW-25';
  if (rule === 'TR-29' && (entry.card === 'daredevil' || entry.card === 'experthandling')) return 'RU-22';
  return rule ?? (entry.card ? cardRule(entry.card) : (SOURCES[entry.verb] ?? 'XW-1'));
}

const MOVES = {
  ion: 'XW-31',
  stress: 'XW-10',
  missedTrench: 'RU-12',
  boost: 'XW-25',
  card: cardRule('daredevil'),
  dial: 'XW-12',
};
const TOKENS = { focus: 'XW-22', evade: 'XW-22', stress: 'XW-10', ion: 'XW-31', stayOnTarget: 'TR-30' };
const LOSSES = { damage: 'XW-33', fled: 'XW-16', wall: 'TR-24' };
const TURRETS: Phrases = [
  [/^Zone \d+ turret/, 'TR-33'],
  [/^Turret /, 'TR-15'],
];
const ENDINGS: Phrases = [
  [/conceded/, 'RU-39'],
  [/held out/, 'TR-2'],
  [/torpedo left/, 'RU-10'],
];

function attackRule({ target, weapon, targetArea }: Attack): string {
  if (target === PORT) return 'TR-38';
  if (weapon !== PRIMARY) return cardRule(weapon);
  return targetArea === 'trench' ? 'RU-23' : 'XW-27';
}

const itsCard = ({ card }: { card: string | null }) => (card ? cardRule(card) : 'XW-32');

const EVENTS: ByKind<TrenchEvent, 'type'> = {
  roundBegan: 'XW-4',
  roundEnded: 'XW-8',
  deployed: ({ returning, text }) => (returning ? 'TR-9' : text.includes('in place of') ? 'TR-43' : 'RU-5'),
  heldBack: ({ noRoom }) => (noRoom ? 'RU-6' : 'RU-7'),
  dialsCommitted: 'XW-5',
  dialsReopened: 'RU-42',
  dialRevealed: 'XW-6',
  moved: ({ cause, bumped }) => (bumped ? 'XW-14' : MOVES[cause]),
  barrelRolled: 'XW-24',
  enteredTrench: 'TR-19',
  advanced: 'TR-21',
  crashed: 'TR-23',
  leftTrench: ({ ejected, shifted }) => (ejected ? 'TR-32' : shifted ? 'TR-26' : 'TR-25'),
  actionTaken: ({ action }) => sourceRule(action),
  tokensChanged: ({ token }) => TOKENS[token],
  locked: ({ target }) => (target === PORT ? 'TR-36' : 'XW-23'),
  lockRemoved: 'XW-23',
  abilityUsed: itsCard,
  abilityDeclined: itsCard,
  upgradeDiscarded: itsCard,
  bombDropped: ({ bomb }) => cardRule(bomb.card),
  bombExploded: ({ bomb }) => cardRule(bomb.card),
  heldFire: 'XW-7',
  attackDeclared: ({ attack, text }) => ruleIn(TURRETS, text) ?? attackRule(attack),
  diceRolled: ({ attack, pool }) => (attack.target !== PORT ? 'XW-26' : pool === 'red' ? 'RU-37' : 'RU-38'),
  diceChanged: ({ source }) => sourceRule(source),
  attackResolved: ({ attack }) => (attack.target === PORT ? 'TR-40' : 'XW-27'),
  dieRolled: itsCard,
  shieldsChanged: 'XW-32',
  cardDealt: itsCard,
  cardDiscarded: itsCard,
  cardTurnedDown: itsCard,
  doomed: 'XW-34',
  destroyed: ({ cause }) => LOSSES[cause],
  gameEnded: ({ result }) => ruleIn(ENDINGS, result.reason) ?? 'TR-1',
};

export const citations: Citations = {
  decision: (decision: TrenchDecision) => lookUp(DECISIONS, 'kind', decision),
  refusal,
  event: (event: TrenchEvent) => lookUp(EVENTS, 'type', event),
  undo: 'RU-50',
  outOfTurn: 'RU-51',
};
