// Each figure here is worked out by hand from the faces of the dice and the deck.
import { Match } from '@engine/match';
import type { Answers } from '@shared/x-wing/aids';
import { afterAll, describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { randomMap } from '../scenarios/trench-run/map-file/testing/random-map';
import { randomCustomSetup } from '../squads/random';
import { eager, turnsOf } from '../testing/drivers';
import { FALCON, TIE, TORPEDO, VADER, X_WING, Y_WING, aidsOf } from '../testing/shorthand';
import { duel, openTable, shoot, takeAim, type Entrant } from '../testing/tables';
import { bareDamage, barePortChance } from './bare-dice';
import { exactly, forgetInventions, invent, oddsAgainst, shownOdds, turnsAllTo } from './testing/shown';

afterAll(forgetInventions);

const odds = (attacker: Entrant, defender: Entrant, weapon = 'primary', range = 2) =>
  oddsAgainst(takeAim(duel(attacker, defender, range)), `${weapon}:d`);

/** Its target rolls no dice. */
const EXPOSES = invent('test-exposes', { defenderAgility: () => -9 });
const armed = (pilot: string, ...upgrades: string[]) => ({ pilot, upgrades: [EXPOSES, ...upgrades], locks: ['d'] });
const unlocked = (pilot: string, ...upgrades: string[]) => ({ ...armed(pilot, ...upgrades), locks: [] });
const sponge = (pilot: string, ...upgrades: string[]) => ({ pilot, upgrades, shields: 9 });
/** What a face-up card adds to the 1 damage of a face-down one. */
const CRIT_BONUS = (7 + 2 * (3 / 8)) / 33;

describe('rerolls', () => {
  it('Howlrunner rerolls one miss, not both', () => {
    const table = duel(unlocked(TIE), sponge(Y_WING)).add('leader', 'howlrunner', { at: [700, 400, 0] });
    expect(oddsAgainst(takeAim(table)).mean).toEqual(exactly(1 + (3 / 4) * (1 / 2)));
  });

  it('Krassis rerolls one die of a cannon, and none of his primary weapon', () => {
    const krassis = unlocked('krassistrelix', 'heavylasercannon');
    expect(odds(krassis, sponge(Y_WING), 'heavylasercannon').mean).toEqual(exactly(2 + (15 / 16) * (1 / 2)));
    expect(odds(krassis, sponge(Y_WING)).mean).toEqual(exactly(1.5));
  });

  it('Elusiveness rerolls one hit, unless the ship is stressed', () => {
    const elusive = sponge(VADER, 'elusiveness');
    expect(odds(unlocked(X_WING), elusive).mean).toEqual(exactly(1.5 - (7 / 8) * (1 / 2)));
    expect(odds(unlocked(X_WING), { ...elusive, stress: 1 }).mean).toEqual(exactly(1.5));
  });

  it('Horton rerolls blanks but no focus results, and not at range 1', () => {
    expect(odds(unlocked('hortonsalm'), sponge(VADER)).mean).toEqual(exactly(2 * (1 / 2 + (1 / 4) * (1 / 2))));
    expect(odds(unlocked('hortonsalm'), sponge(VADER), 'primary', 1).mean).toEqual(exactly(1.5));
  });
});

describe('denials', () => {
  it('Dark Curse leaves a focus and a lock worth nothing', () => {
    expect(odds({ ...armed(X_WING), focus: 1 }, sponge('darkcurse')).mean).toEqual(exactly(1.5));
  });

  it('Homing Missiles reroll with their lock, and meet no evade token', () => {
    const { damage } = odds(
      { pilot: FALCON, upgrades: ['homingmissiles'], locks: ['d'] },
      { ...sponge(VADER), evade: 1 },
      'homingmissiles',
    );
    expect(damage).toEqual(bareDamage({ attack: 4, defense: 3, lock: true }).map(exactly));
  });
});

describe('crits', () => {
  const HULK = { pilot: FALCON, shields: 0 };

  it('a Heavy Laser Cannon rolls none', () => {
    expect(odds(unlocked('bountyhunter', 'heavylasercannon'), HULK, 'heavylasercannon').mean).toEqual(exactly(2));
  });

  it('Chewbacca the pilot takes each as 1 damage', () => {
    expect(odds(unlocked(TIE), { pilot: 'chewbacca', shields: 0 }).damage).toEqual([1 / 4, 1 / 2, 1 / 4].map(exactly));
  });

  it('each Mercenary Copilot makes one', () => {
    const allHits = invent('test-all-hits', {
      modifies: turnsAllTo('hit'),
    });
    // Only the range die defends, and it cancels one of the two crits.
    const most = (...crew: string[]) =>
      odds(unlocked('outerrimsmuggler', allHits, ...crew), { pilot: 'bobafett', shields: 0 }, 'primary', 3).mean;
    const [one, two] = [most('mercenarycopilot'), most('mercenarycopilot', 'mercenarycopilot')];
    expect(one).toBeLessThan(two);
    expect(two).toEqual(exactly((2 - 3 / 8) * (1 + CRIT_BONUS)));
  });

  describe('Maarek', () => {
    const sure = (dice: number) =>
      unlocked(
        'maarekstele',
        invent(`test-sure-${dice}`, {
          extraAttackDice: () => dice - 2,
          modifies: turnsAllTo('crit'),
        }),
      );
    /** That a run of cards from the deck holds none of `wanted`. */
    const missing = (wanted: number, cards: number) =>
      Array.from({ length: cards }, (_, drawn) => (33 - wanted - drawn) / (33 - drawn)).reduce((a, b) => a * b);

    it('picks a Direct Hit from three cards, or else a Minor Explosion', () => {
      const two = 1 - missing(7, 3) + (missing(7, 3) - missing(9, 3)) * (3 / 8);
      expect(odds(sure(1), HULK).damage).toEqual([0, 1 - two, two].map(exactly));
    });

    it('does not draw his discards again', () => {
      // Neither hand has a Direct Hit. A hand adds nothing if its die would miss, or else if it has no explosion.
      const [hit, noHit] = [3 / 8, 5 / 8];
      const oneIsClear = missing(9, 3) * ((23 * 22 * 21) / (30 * 29 * 28));
      const neither = noHit ** 2 * missing(7, 6) + 2 * noHit * hit * oneIsClear + hit ** 2 * missing(9, 6);
      expect(odds(sure(2), HULK).damage[2]).toEqual(exactly(neither));
    });
  });
});

describe('Cluster Missiles', () => {
  const CLUSTER = 'clustermissiles';
  const meanOf = (chances: number[]) => chances.reduce((sum, chance, amount) => sum + chance * amount, 0);

  it('meet a Stealth Device again only after a miss', () => {
    const [hidden, seen] = [2, 1].map((defense) => bareDamage({ attack: 3, defense })) as [number[], number[]];
    const { mean } = odds(
      { pilot: VADER, upgrades: [CLUSTER], locks: ['d'] },
      sponge(Y_WING, 'stealthdevice'),
      CLUSTER,
    );
    expect(mean).toEqual(exactly(meanOf(hidden) * (1 + hidden[0]!) + meanOf(seen) * (1 - hidden[0]!)));
  });

  it("gain by Kath's stress only when it costs the target its Elusiveness", () => {
    const mean = (pilot: string, ...upgrades: string[]) =>
      odds({ pilot, upgrades: [CLUSTER], locks: ['d'] }, sponge('tychocelchu', ...upgrades), CLUSTER).mean;
    expect(mean('kathscarlet')).toEqual(exactly(mean('bountyhunter')));
    expect(mean('kathscarlet', 'elusiveness')).toBeGreaterThan(mean('bountyhunter', 'elusiveness') + 1e-6);
  });
});

describe('Deadeye', () => {
  it('leaves the token that was not paid to modify the dice', () => {
    const table = takeAim(duel({ ...armed('tychocelchu', 'deadeye', 'assaultmissiles'), focus: 2 }, sponge(VADER)));
    expect(oddsAgainst(table, 'assaultmissiles:d').mean).toEqual(exactly(4 * (3 / 4)));
    expect(oddsAgainst(table, 'assaultmissiles:d:focus').mean).toEqual(exactly(4 * (15 / 16)));
  });

  it('pays for the shot at the port with its focus, or with the better of two ways', () => {
    const atPort = (locks: string[]) =>
      takeAim(
        openTable().add('a', 'lukeskywalker', {
          at: '6RM',
          upgrades: [TORPEDO, 'deadeye'],
          stayOnTarget: 2,
          focus: 1,
          locks,
        }),
      );
    const [focused, both] = [atPort([]), atPort(['port'])];
    expect(shownOdds(focused)[`${TORPEDO}:port:focus`]).toEqual({ at: 'port', win: exactly(barePortChance(2)) });
    expect(aidsOf(focused).ships.a!.portOdds!.win).toEqual(exactly(barePortChance(2)));
    const { win } = aidsOf(both).ships.a!.portOdds!;
    expect(win).toBeGreaterThan(barePortChance(2, true));
    expect(shownOdds(both)[`${TORPEDO}:port:focus`]).toEqual({ at: 'port', win });
  });
});

describe('what is left out', () => {
  it('is a second attack, which has odds of its own with Luke in them', () => {
    const table = () =>
      duel(unlocked('chewbacca', 'lukeskywalkercrew'), { pilot: 'bobafett', upgrades: ['shieldupgrade'] });
    expect(oddsAgainst(takeAim(table()))).toMatchObject({
      mean: exactly(1.5),
      assumed: ['Leaves out the second attack that may follow a miss.'],
    });
    const again = shoot(table(), 'blank blank blank', '').choose('lukeskywalkercrew');
    expect(oddsAgainst(again)).toMatchObject({ mean: exactly(1.5 + 1 - (3 / 4) ** 3), assumed: [] });
  });

  it('is the blast of Assault Missiles', () => {
    const table = duel(armed('tychocelchu', 'assaultmissiles'), TIE).add('Wing', TIE, { at: [890, 400, 0] });
    expect(oddsAgainst(takeAim(table), 'assaultmissiles:d').assumed).toEqual([
      'Leaves out the blast: a hit also does 1 damage to Wing.',
    ]);
  });

  it('is the mine under an ejection', () => {
    const table = openTable().add('a', TIE, { at: '3IM' }).add('d', X_WING, { at: '3RM' });
    table.play.table.bombs = [{ card: 'proximitymines', owner: 'a', pose: { x: 950, y: 450, heading: 0 } }];
    expect(oddsAgainst(takeAim(table)).assumed).toEqual(['Leaves out the mine that d would land on if ejected.']);
  });

  it("is when Fel's Wrath goes, and a large ship's ion", () => {
    expect(odds(unlocked(X_WING), { pilot: 'felswrath', faceDown: 2 })).toMatchObject({
      destroy: exactly(7 / 8),
      assumed: ['Lethal damage removes d only when the Combat phase ends.'],
    });
    expect(odds(unlocked('bountyhunter', 'ioncannon'), FALCON, 'ioncannon')).toMatchObject({
      damage: [1 / 8, 7 / 8].map(exactly),
      assumed: ['A large ship drifts only with 2 ion tokens, and d has 0.'],
    });
  });
});

/** Raise it for a wider check. */
const GAMES = Number(process.env.ODDS_GAMES ?? 2);

it(
  'answers for every shot and move of random custom games on random maps',
  () => {
    let shots = 0;
    for (let seed = 1; seed <= GAMES; seed++) {
      const squads = randomCustomSetup(seed, 1 + (seed % 2), 1 + (seed % 3));
      const match = new Match({
        game: trenchRun,
        setup: { ...squads, ...(seed % 2 === 0 && { map: randomMap(seed) }) },
        seed,
      });
      for (const { before, decision } of turnsOf(match, eager)) {
        const view = trenchRun.view(before, null);
        const ask = <Type extends 'moves' | 'shotOdds'>(type: Type) =>
          trenchRun.answer(view, [decision], { type }) as Answers[Type];
        const { options } = decision;
        const moves = options.filter(({ pose }) => pose).map(({ id }) => id);
        if (moves.length > 0) expect(Object.keys(ask('moves').options)).toEqual(moves);
        if (decision.kind !== 'attack') continue;
        const answers = ask('shotOdds');
        expect(Object.keys(answers)).toEqual(options.filter(({ shot }) => shot).map(({ id }) => id));
        for (const answer of Object.values(answers)) {
          if (answer.at === 'port') continue;
          expect(answer.damage.reduce((sum, chance, amount) => sum + chance * amount, 0)).toBeCloseTo(answer.mean, 9);
          shots++;
        }
      }
    }
    expect(shots).toBeGreaterThan(20);
  },
  GAMES * 30_000,
);
