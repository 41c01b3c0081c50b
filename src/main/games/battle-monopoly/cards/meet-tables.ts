// The seven Meet cards' tables (BM-71). The two decks differ in the Sith's and Jedi's fights, and in Crime Boss 4.
import { ALIGNMENT_NAMES, AT, type Alignment } from '@shared/battle-monopoly/board';
import { CHARACTERS, nameOf, sideOf } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { cardRule, type Common, type Gain, type Player } from '@shared/battle-monopoly/table';
import { otherSide, type RuleId, type Side } from '@shared/play';
import { isWanted } from '../rules/players';
import { noting } from '../rules/state';
import {
  advancing,
  collecting,
  jailCard,
  jailing,
  nextSpace,
  costing,
  figure,
  type Outcome,
  type Wording,
} from './outcome';

const nothing: Outcome = { text: 'The meeting comes to nothing.', effects: () => [] };

const destiny: Outcome = {
  text: 'Go straight to Go, passing nothing.',
  effects: ({ player }) => [{ type: 'moveDirectly', player: player.id, to: AT.go }],
};

/** Unless it holds, the log says `otherwise`, which completes "Luke …". */
const onlyIf = (
  text: Wording,
  holds: (player: Player) => boolean,
  outcome: Outcome,
  otherwise: string,
  rule?: RuleId,
): Outcome => ({
  ...outcome,
  text,
  effects(drawing) {
    const { id } = drawing.player;
    return holds(drawing.player)
      ? outcome.effects(drawing)
      : [noting(id, rule ?? cardRule(drawing.card), `${nameOf(id)} ${otherwise}.`)];
  },
});

const fighting = (name: string, attack: number): Outcome => ({
  text: `Fight against ATT ${attack}.`,
  effects: ({ player, card }) => [
    { type: 'encounter', player: player.id, foe: { card, name, attack, side: null, isPilot: false }, mayIgnore: false },
  ],
});

function lesson(what: string, name: Common<'lesson'>, price: number, gains: Gain[]): Outcome {
  const amount = figure('price', price);
  const text: Wording = (reading) => `You may pay ${dollars(amount(reading))} for ${what}, once in the game.`;
  const offer: Outcome = {
    text,
    amounts: { price },
    effects: ({ table, player, card }) => [
      { type: 'lesson', player: player.id, card, lesson: name, price: amount({ table, card }), gains },
    ],
  };
  return onlyIf(text, ({ lessons }) => !lessons.includes(name), offer, 'has had this lesson already', 'BR-79');
}

const directing = (name: string, alignmentFor: (side: Side) => Alignment): Outcome => ({
  text: `Advance to the next ${name} space.`,
  effects: ({ player: { id, space } }) => [
    { type: 'advanceTo', player: id, to: nextSpace(space, ({ alignment }) => alignment === alignmentFor(sideOf(id))) },
  ],
});
const directingTo = (alignment: Alignment) => directing(ALIGNMENT_NAMES[alignment], () => alignment);

const gaining = (text: string, gain: Gain): Outcome => ({
  text,
  effects: ({ player }) => [{ type: 'gain', player: player.id, gain, cause: 'alien' }],
});

const keeping = (text: string, as: 'escort' | 'guide'): Outcome => ({
  text,
  effects: ({ player, card }) => [{ type: 'keep', player: player.id, card, as }],
});

const jailIfWanted = onlyIf('Go to Jail if you are Wanted.', isWanted, jailing('wanted'), 'is not Wanted', 'BR-50');

const training = onlyIf(
  'If Force Sensitive, you may lose a turn for ATT +1 and DEF +2.',
  ({ id }) => CHARACTERS[id].isForceSensitive,
  { text: '', effects: ({ player, card }) => [{ type: 'offerTraining', player: player.id, card }] },
  'is not Force Sensitive',
);

function incident(deck: Side): Outcome {
  const becoming: Outcome = { text: '', effects: ({ player }) => [{ type: 'becomeWanted', player: player.id }] };
  if (deck === 'rebels')
    return onlyIf(
      'You are Wanted until you pass or land on Go.',
      (player) => !isWanted(player),
      becoming,
      'is Wanted already',
      'BR-50',
    );
  return {
    text: 'You are Wanted until you pass or land on Go. If you already are, go to Jail.',
    effects: (drawing) => (isWanted(drawing.player) ? jailIfWanted : becoming).effects(drawing),
  };
}

export function meetTables(deck: Side) {
  const edge = deck === 'imperials' ? 1 : 0;
  return {
    sith: [
      lesson('ATT +2', 'Sith Master', 100, [{ attack: 2, defense: 0 }]),
      nothing,
      destiny,
      ...[3, 4, 5].map((attack) => fighting('Sith Master', attack + edge)),
    ],
    jedi: [
      destiny,
      nothing,
      lesson('ATT +1 or DEF +2', 'Jedi', 50, [
        { attack: 1, defense: 0 },
        { attack: 0, defense: 2 },
      ]),
      training,
      ...[3, 4].map((attack) => fighting('Jedi', attack + edge)),
    ],
    moff: [
      jailIfWanted,
      directingTo('rebels'),
      directingTo('imperials'),
      keeping(
        'Keep as an escort: no rent and no forced Adventures in your next stretch of Imperial spaces. It stays where that ends.',
        'escort',
      ),
      onlyIf(
        'Go to Jail if you are an Imperial.',
        ({ id }) => sideOf(id) === 'imperials',
        jailing('moff'),
        'is not an Imperial',
      ),
      collecting(50, 'from the Moff'),
    ],
    noble: [
      collecting(25, 'from the Noble'),
      fighting('Noble', 3),
      jailCard,
      costing(50, 'in tribute to the Noble'),
      keeping('Keep as a guide: no rent in your next stretch of Neutral spaces. It stays where that ends.', 'guide'),
      nothing,
    ],
    alien: [
      gaining('Gain DEF +1.', { attack: 0, defense: 1 }),
      {
        text: 'Play an extra turn, straight after this one.',
        effects: ({ player }) => [{ type: 'extraTurn', player: player.id }],
      },
      directingTo('neutral'),
      fighting('Alien', 4),
      gaining('Gain ATT +1.', { attack: 1, defense: 0 }),
      nothing,
    ],
    crimeBoss: [
      jailCard,
      jailing('crimeBoss'),
      costing(100, 'to the Crime Boss'),
      incident(deck),
      fighting('Crime Boss', 4),
      fighting('Crime Boss', 5),
    ],
    bountyHunter: [
      jailIfWanted,
      collecting(50, 'for information'),
      directing('friendly', (side) => side),
      directing('enemy', otherSide),
      advancing(AT.bounty),
      nothing,
    ],
  } satisfies Record<string, Outcome[]>;
}
