import type { Move, Page, Task } from '@engine/lesson';
import { AT, LOTS } from '@shared/battle-monopoly/board';
import { DECLINE, END_TURN, PROPOSE_TRADE, type Errand } from '@shared/battle-monopoly/decision';
import { spaceName } from '@shared/battle-monopoly/edition';
import { GO_LANDING, GO_PASSING } from '@shared/battle-monopoly/figures';
import { dollars } from '@shared/battle-monopoly/phrases';
import { NO_GOODS } from '@shared/battle-monopoly/table';
import type { Pointer } from '@shared/lesson';

export const [SWAMP, YODAS_HUT, MOS_EISLEY, THRONE_ROOM, FOREST] = [1, 3, 13, 27, 31];

const vader = (option: string, ...faces: number[]): Move => ({
  seat: 'vader',
  option,
  dice: { plain: faces.map(String) },
});
const luke = (option: string, task: string, ...faces: number[]): Task => ({
  ...vader(option, ...faces),
  seat: 'luke',
  task,
  pointers: [{ at: 'main' }],
});
const errand = (id: Errand): Pointer => ({ at: 'errand', id });
const box = (space: number): Pointer => ({ at: 'property', id: String(space) });

/** A task on the screen behind a side button. */
const onScreen = (screen: Errand, task: Task, ...first: Pointer[]): Task => ({
  ...task,
  pointers: [...first, { at: 'option', id: task.option }, errand(screen)],
});

const builds = (space: number): Task =>
  onScreen('build', luke(`buildFighter:${space}`, `In Build, buy a fighter for ${spaceName({}, space)}.`));

export const PAGES: Page[] = [
  {
    title: 'Monopoly, with a war on',
    text: 'You are Luke, playing against Darth Vader. You buy property and collect rent as in Monopoly, but here you can also take it by force. This practice game is three rounds long, and its dice are fixed. The richer player wins.',
    rule: 'BR-86',
    pointers: [{ at: 'player', id: 'luke' }],
  },
  {
    title: 'Three kinds of space',
    text: 'Red-brown spaces with an arrowhead are Rebel territory. Blue ones with a hexagon are Imperial, and the rest are Neutral. A token beside a rent shows who owns the space. You start with three lots. Point at any space to read its deed.',
    rule: 'BM-3',
    pointers: [{ at: 'deed' }],
  },
  {
    title: 'A turn',
    text: 'Each round begins with a roll for the order of play, and you won this one. In your turn you may build, then you roll and move, deal with the space, and may take one action. A battle for property comes last.',
    rule: 'BR-10',
    pointers: [{ at: 'phases' }],
  },
  {
    title: 'Roll and move',
    text: 'You are on Free Parking, which is Neutral, so you roll two dice. The percentages around the board are your chances of landing on each space.',
    rule: 'BM-12',
    moves: [luke('roll:2', 'Roll two dice.', 2, 3)],
  },
  {
    title: 'Read the deed',
    text: 'The X-Wing is for sale. Its printed price is $200, but each character has bargains and penalties of their own, and Luke pays half for this one. The deed always shows your price, and the reason for it.',
    rule: 'BR-20',
    pointers: [{ at: 'deed' }],
  },
  {
    title: 'Buy it',
    text: 'There are no auctions: if you pass, it stays with the bank. A starship earns rent, and owning this one also raises Luke’s bonus in battle from 1 to 2.',
    rule: 'BM-16',
    moves: [luke('buy', 'Buy the X-Wing for $100.')],
  },
  {
    title: 'Friendly ground',
    text: 'On your own side’s territory you may draw an Adventure card, but you need not. Leave it for now. Most turns are this short: roll, buy, end. Then watch Vader’s turn.',
    rule: 'BM-59',
    moves: [luke(END_TURN, 'End your turn.'), vader('roll:2', 4, 5), vader(END_TURN)],
  },
  {
    title: 'Go pays well',
    text: `Vader landed exactly on Go, which pays ${dollars(GO_LANDING)}. Passing it pays ${dollars(GO_PASSING)}. Whatever you miss is in the log, in plain sentences.`,
    rule: 'BM-9',
    pointers: [{ at: 'log' }],
  },
  {
    title: 'One die or two',
    text: 'This turn starts on Rebel territory, your own, so you may choose between one die and two. One die is a way to creep up on a space that you want. Today we are in a hurry.',
    rule: 'BM-12',
    moves: [luke('roll:2', 'Roll two dice.', 4, 6)],
  },
  {
    title: 'Rent, and sides',
    text: 'This is Vader’s Star Destroyer. Its rent is $25, but Luke pays double on Imperial starships, so $50 has gone to Vader. It works both ways: Luke stays free of rent on Tatooine and Dagobah, whoever owns them.',
    rule: 'BR-21',
    pointers: [{ at: 'deed' }],
  },
  {
    title: 'An Adventure',
    text: 'On enemy territory you must draw an Adventure card. It may be an item to keep, an event, or an Encounter like this Imperial Spy, who attacks you with one die plus 3.',
    rule: 'BM-58',
    pointers: [{ at: 'card' }],
  },
  {
    title: 'Fight back',
    text: 'A plain defence adds your DEF of 2 to a die, and at best avoids him. An aggressive defence adds your ATT of 4, and a win earns experience. The higher total wins, and the panel shows your chances.',
    rule: 'BM-74',
    moves: [luke('fight-back', 'Defend aggressively.', 4, 2)],
  },
  {
    title: 'You won, 8 to 5',
    text: 'That earned 3 experience. Every 7 buys a point of ATT or DEF for good. Click a player’s tile at any time to see their whole sheet.',
    rule: 'BM-79',
    moves: [luke(END_TURN, 'End your turn.'), vader('roll:2', 1, 2), vader(END_TURN)],
  },
  {
    title: 'Short of cash?',
    text: 'Four side buttons wait beside your roll. Mortgage raises half a property’s printed price, but it then earns no rent. A player who cannot pay a debt, even by selling and mortgaging, is bankrupt and out. You have plenty, so let us spend some.',
    rule: 'MB-10',
    pointers: [errand('mortgage')],
  },
  {
    title: 'Make a trade',
    text: 'To build fighters you need every lot of a region. You hold two of Tatooine’s three, and Vader has the other, Mos Eisley. He is collecting the Death Star, so your Landing Bay should tempt him.',
    rule: 'MB-12',
    moves: [
      {
        ...onScreen(
          'trade',
          luke(PROPOSE_TRADE, 'In Trade, offer just Landing Bay for Mos Eisley, with no cash.'),
          box(AT.landingBay),
          box(MOS_EISLEY),
        ),
        payload: {
          with: 'vader',
          give: { ...NO_GOODS, properties: [AT.landingBay] },
          take: { ...NO_GOODS, properties: [MOS_EISLEY] },
        },
      },
      vader('accept'),
    ],
  },
  {
    title: 'Build a fleet',
    text: 'Tatooine is yours. Fighters are this game’s houses: they raise the rent, and they also fight. You buy them before you roll, evenly over the region. Here they cost $100 each. Three are enough to attack with, but buy six: battles are costly.',
    rule: 'BM-14',
    moves: [...LOTS.tatooine, ...LOTS.tatooine].map(builds),
  },
  {
    title: 'Slow going',
    text: 'Your six fighters are on the board, and the rent at Jabba’s Palace is up to $180. Now to move. This turn began on enemy territory, so you get only one die.',
    rule: 'BM-12',
    moves: [luke('roll:1', 'Roll one die.', 6)],
  },
  {
    title: 'Face Vader',
    text: 'You passed Go, and stand rent-free on Vader’s Swamp. He is in the same region, so your one action can be to attack him: a die plus your ATT against his defence. He adds 1 for standing on his own property. The odds are poor, so save this for lessons and emergencies.',
    rule: 'BM-24',
    moves: [luke('attack:vader', 'Attack Vader.'), vader('defend', 6, 2)],
  },
  {
    title: 'Name your prize',
    text: 'You win, 10 to 7. A winning attacker picks the penalty: a lost turn, $50, or an item if the loser has one. Take the cash: you will want him to keep his next turn.',
    rule: 'BM-26',
    moves: [luke('take-cash', 'Take $50 from Vader.')],
  },
  {
    title: 'Property Combat',
    text: 'Last in a turn, the fighters of one region may attack any property. Both sides roll, and every 3 points destroy one enemy fighter. Destroy all the defenders, keep one of your own, and the property falls.',
    rule: 'BM-49',
    pointers: [errand('attack')],
  },
  {
    title: 'Attack the Swamp',
    text: 'Six fighters against one is Superior Forces, worth a second die. Luke is on the spot, so he adds his battle bonus of 2. Vader may call support from his other lot, at the risk of losing both. The attack screen shows your chances either way.',
    rule: 'BM-42',
    moves: [
      onScreen('attack', luke(`battle:tatooine:${SWAMP}`, 'In Attack, send your fleet against the Swamp.')),
      vader(DECLINE, 4, 3, 2, 1),
    ],
  },
  {
    title: 'The Swamp is yours',
    text: 'Your 9 destroyed his fighter, and his 6 cost you two. A beaten property goes to the bank, and is yours free if you land on it next turn. You were already standing there, so you took it at once.',
    rule: 'BM-54',
    pointers: [{ at: 'log' }],
  },
  {
    title: 'Know when to stop',
    text: 'For $200 you could switch the attack to Yoda’s Hut. But your four remaining fighters earn rent only while they live. Vader has the last turn, and Tatooine lies ahead of him.',
    rule: 'BM-52',
    moves: [luke(DECLINE, 'End the battle.'), vader('roll:2', 5, 6), vader(END_TURN)],
  },
  {
    title: 'You win!',
    text: 'Vader paid $180 at Jabba’s Palace, and time is up. Counting cash, property and fighters, you are the richer. A full game runs to its round limit, or until all but one are bankrupt. If in doubt there, press H for a suggestion.',
    rule: 'BR-86',
  },
];
