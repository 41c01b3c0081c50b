// The 16 Imperial and 16 Rebel cards (BM-33 to BM-39). The tables in docs/rules say which are classic Monopoly's.
import { sum } from '@engine/statistics';
import { AT, LOTS, STARSHIPS, spaceAt } from '@shared/battle-monopoly/board';
import { cardLookup, spaceDeck } from '@shared/battle-monopoly/card-ids';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { BASE_FIGHTERS, GO_LANDING, landingPay } from '@shared/battle-monopoly/figures';
import { countsInWords, dollars } from '@shared/battle-monopoly/phrases';
import { cardRule, deedIn, type Arrival } from '@shared/battle-monopoly/table';
import type { Side } from '@shared/play';
import { owing } from '../rules/money/cash';
import { rivalsOf, stillIn } from '../rules/players';
import { owned, ownerOf, ownsAny } from '../rules/property/holdings';
import { cardUtilityFactor } from '../rules/property/prices';
import { noting } from '../rules/state';
import {
  advancing,
  collecting,
  jailCard,
  jailing,
  nextSpace,
  costing,
  figure,
  worded,
  type Doubling,
  type Outcome,
  type Wording,
} from './outcome';

export const TRACTOR_STEPS = 3;

const sparing = (spared: CharacterId, outcome: Outcome): Outcome => ({
  ...outcome,
  text: (reading) => `${worded(outcome.text, reading)} ${nameOf(spared)} pays nothing.`,
  effects: (drawing) =>
    drawing.player.id === spared
      ? [noting(spared, cardRule(drawing.card), `${nameOf(spared)} is exempt from this card.`)]
      : outcome.effects(drawing),
});

const toNearest = (kind: 'starship' | 'utility', cardRent: Arrival['cardRent'], rent: Wording): Outcome => ({
  text: (reading) => `Advance to the next ${kind}. If it is owned, ${worded(rent, reading)}.`,
  effects: ({ player }) => [
    { type: 'advanceTo', player: player.id, to: nextSpace(player.space, (space) => space.kind === kind), cardRent },
  ],
});

/** BR-28. */
function upkeep(perFighter: number, perCapital: number, why: string): Outcome {
  const [fighter, capital] = [figure('perFighter', perFighter), figure('perCapital', perCapital)];
  return {
    amounts: { perFighter, perCapital },
    text: (reading) =>
      `Pay ${dollars(capital(reading))} for each lot with a capital ship, and ${dollars(fighter(reading))} for each fighter on your other lots, up to four a lot.`,
    effects(drawing) {
      const { table, player, card } = drawing;
      const deeds = owned(table, player.id).map((space) => deedIn(table, space));
      const capitals = deeds.filter((deed) => deed.capitals > 0).length;
      const fighters = sum(deeds.map((deed) => (deed.capitals > 0 ? 0 : Math.min(deed.fighters, BASE_FIGHTERS))));
      const units = countsInWords([fighters, 'fighter'], [capitals, 'capital ship']);
      if (!units) return [noting(player.id, 'BR-28', `${nameOf(player.id)} has no units to pay for.`)];
      const amount = fighters * fighter(drawing) + capitals * capital(drawing);
      return [owing(player.id, amount, cardRule(card), `${why} ${units}`)];
    },
  };
}

const tractorBeam: Outcome = {
  text: 'Go back three spaces. Vader, the Stormtrooper and the owner of the Star Destroyer may ignore this.',
  effects({ table, player: { id }, card }) {
    const mayIgnore = id === 'vader' || id === 'stormtrooper' || ownerOf(table, AT.starDestroyer) === id;
    return [
      mayIgnore ? { type: 'tractorBeam', player: id, card } : { type: 'pullBack', player: id, steps: TRACTOR_STEPS },
    ];
  },
};

function grandMoff(pay: number): Outcome {
  const amount = figure('pay', pay);
  return {
    amounts: { pay },
    text: (reading) =>
      `Pay every other player ${dollars(amount(reading))}, or ${dollars(2 * amount(reading))} if you are a Rebel.`,
    effects(drawing) {
      const { id } = drawing.player;
      const [times, why] = sideOf(id) === 'rebels' ? [2, 'as Grand Moff, doubled for a Rebel'] : [1, 'as Grand Moff'];
      return rivalsOf(drawing.table, id).map((rival) => owing(id, times * amount(drawing), 'IC-13', why, rival.id));
    },
  };
}

function celebration(collect: number): Outcome {
  const amount = figure('collect', collect);
  return {
    amounts: { collect },
    text: (reading) => `Collect ${dollars(amount(reading))} from every other player.`,
    effects: (drawing) =>
      rivalsOf(drawing.table, drawing.player.id).map(({ id }) =>
        owing(id, amount(drawing), 'RC-12', 'for the victory celebration', drawing.player.id),
      ),
  };
}

function wookiee(pay: number): Outcome {
  const amount = figure('pay', pay);
  return {
    amounts: { pay },
    text: (reading) => `Pay ${dollars(amount(reading))}, to Chewie if he is in the game.`,
    effects(drawing) {
      const to = stillIn(drawing.table, 'chewie')?.id ?? 'bank';
      return [owing(drawing.player.id, amount(drawing), 'RC-13', 'to let the Wookiee win', to)];
    },
  };
}

const forCharacter = (id: CharacterId): Doubling => ({
  when: `for ${nameOf(id)}`,
  holds: ({ player }) => player.id === id,
});
const forOwnerIn = (name: string, lots: number[]): Doubling => ({
  when: `for owning a lot of ${name}`,
  holds: ({ table, player }) => ownsAny(table, player.id, lots),
});
const onEndor: Doubling = {
  when: 'when drawn on Endor',
  holds: ({ player }) => spaceAt(player.space).region === 'endor',
};
const forPilots: Doubling = {
  when: 'for Han or Chewie with a starship',
  holds: ({ table, player: { id } }) => (id === 'han' || id === 'chewie') && ownsAny(table, id, STARSHIPS),
};

const toGo: Outcome = {
  ...advancing(AT.go),
  text: ({ table: { settings } }) =>
    `Advance to Go, and collect ${dollars(settings ? landingPay(settings) : GO_LANDING)} for landing on it.`,
};
const toStarship = toNearest('starship', 'double', 'pay double rent');
const powerFailure: Outcome = {
  ...toNearest('utility', 'tenTimes', ({ table }) => {
    const factor = cardUtilityFactor(table);
    return `roll two dice and pay ${factor === 10 ? 'ten' : factor} times the total`;
  }),
  amounts: { timesDice: cardUtilityFactor({}) },
};

const DECKS: Record<Side, [title: string, Outcome][]> = {
  imperials: [
    ['Advance to Go', toGo],
    ['Summons to the Palace', advancing(AT.imperialPalace)],
    ['Reactor Inspection', advancing(AT.reactorControlRoom)],
    ['Search the Homestead', advancing(AT.larsHomestead)],
    ['TIE Patrol', advancing(AT.tieFighter)],
    ['Board a Starship', toStarship],
    ['Board a Starship', toStarship],
    ['Power Failure', powerFailure],
    ['Tractor Beam', tractorBeam],
    ['Go to Jail', jailing('card')],
    ['Get Out of Jail Free', jailCard],
    ['Purchase Droids', sparing('artoo', upkeep(25, 100, 'for droids to serve'))],
    ['Grand Moff', sparing('vader', grandMoff(50))],
    ['Imperial Levy', costing(15, 'as an Imperial levy')],
    ['Dividend', collecting(50, 'as a dividend')],
    ['Loan Matures', collecting(150, 'from a loan')],
  ],
  rebels: [
    ['Advance to Go', toGo],
    ['Go to Jail', jailing('card')],
    ['Get Out of Jail Free', jailCard],
    ['Credit Error', collecting(200, 'from a credit error')],
    ["Obi-Wan's Legacy", collecting(100, 'from Obi-Wan', forCharacter('luke'))],
    ['Win at Sabacc', collecting(100, 'at sabacc', forCharacter('han'))],
    ['Ewok Light Festival', collecting(100, 'from the festival fund', onEndor, forOwnerIn('Endor', LOTS.endor))],
    ['Carbonite Shipment', collecting(45, 'for carbonite', forOwnerIn('Cloud City', LOTS.cloudCity))],
    ['Shuttle Services', collecting(25, 'for shuttle services', forPilots)],
    ['Tax Refund', collecting(20, 'as a tax refund')],
    ['Beauty Contest', collecting(10, 'in a beauty contest', forCharacter('leia'))],
    ['Victory Celebration', celebration(50)],
    ['Let the Wookiee Win', sparing('chewie', wookiee(50))],
    ['Medical Bay', costing(100, 'to the medical bay')],
    ['Academy Fees', costing(150, 'in academy fees')],
    ['Fleet Repairs', upkeep(40, 115, 'to repair')],
  ],
};

export const spaceCard = cardLookup(spaceDeck, (side) =>
  DECKS[side].map(([title, outcome]) => ({ title, ...outcome })),
);
