import { seededChance } from '@engine/chance';
import { TABLE_NOTE } from '@shared/play';
import { describe, expect, it, vi } from 'vitest';
import { battleMonopoly } from '../../main/games/battle-monopoly';
import { trenchRun } from '../../main/games/x-wing';
import { lineMaker, linesUpTo, summaryOf } from '../ui/log-lines';
import * as monopolyLog from './battle-monopoly/log/summary';
import { joins } from './x-wing/log/grouping';
import { summarise } from './x-wing/log/summary';

const trenchLog = { joins, summarise };

function played(game, ui, setup, seed: number, level: string) {
  const chance = seededChance(seed);
  let { state, events: log } = game.start(setup, seed);
  while (!game.result(state)) {
    const decision = game.decisions(state).find(({ optional }) => !optional);
    const view = () => game.view(state, game.seatsFor(setup).find(({ id }) => id === decision.seat).side);
    const move = game.bots[level].choose({ decision, view, chance });
    const next = game.choose(state, { seat: decision.seat, decision: decision.id, ...move });
    [state, log] = [next.state, [...log, ...next.events]];
  }
  const view = game.view(state, null);
  const lines = linesUpTo(lineMaker(ui)(log)).map(({ events }) => events);
  return { ui, log, lines, view, said: (events) => summaryOf(ui, events, view) };
}

const trenchGames = [
  played(trenchRun, trenchLog, trenchRun.defaultSetup(4), 1, 'cadet'),
  played(trenchRun, trenchLog, trenchRun.defaultSetup(8), 2, 'cadet'),
  played(trenchRun, trenchLog, trenchRun.defaultSetup(8), 3, 'random'),
];
const monopolyGames = ['cadet', 'random'].map((level, seed) =>
  played(battleMonopoly, monopolyLog, battleMonopoly.defaultSetup(6, { roundLimit: 15 }), seed, level),
);
const only = (events, ...types: string[]) => events.filter(({ type }) => types.includes(type));
const told = (events) => events.filter(({ text }) => text);

describe.each([...trenchGames, ...monopolyGames])('whole game %#', ({ ui, log, lines, said }) => {
  it('has every sentence in exactly one line, in order', () => {
    expect(told(lines.flat())).toEqual(told(log));
    expect(lines.length).toBeLessThan(told(log).length / 2);
  });

  it('gives a line words at each moment of its growth, and when a page has cut off its start', () => {
    for (const line of lines)
      for (let cut = 0; cut < line.length; cut++)
        for (const part of [line.slice(0, cut + 1), line.slice(cut)].filter((part) => told(part).length > 0)) {
          const { headline, detail = '' } = said(part);
          expect(`${headline}|${detail}`).toMatch(/^[A-Z\d](?!.*(undefined|NaN|[a-z]-\d))/);
        }
  });

  it('reads each event once as the log grows, and keeps the lines that have ended', () => {
    const counted = { joins: vi.fn(ui.joins) };
    const lastOf = lineMaker(counted);
    const halfway = lastOf(log.slice(0, 200));
    for (let length = 200; length < log.length; length += 7) lastOf(log.slice(0, length));
    const grown = linesUpTo(lastOf(log));
    expect(counted.joins).toHaveBeenCalledTimes(log.length - 1);
    expect(grown.map(({ events }) => events)).toEqual(lines);
    expect(grown).toContain(linesUpTo(halfway.before, 1)[0]);
  });

  it('gives the same lines after an undo, and with an earlier page put before it', () => {
    const eventsOf = (last) => linesUpTo(last).map(({ events }) => events);
    const lastOf = lineMaker(ui);
    lastOf([...log.slice(0, 100), ...log.slice(300, 320)]);
    expect(eventsOf(lastOf(log))).toEqual(lines);
    expect(eventsOf(lineMaker(ui, log.slice(0, 123))(log.slice(123)))).toEqual(lines);
  });

  it("gives the table's own note a line to itself", () => {
    const note = { type: TABLE_NOTE, text: 'Seats passed.', rule: '' };
    const noted = linesUpTo(lineMaker(ui)(log.toSpliced(150, 0, note)));
    expect(noted.find(({ events }) => events.includes(note)).events).toEqual([note]);
  });
});

describe.each(trenchGames)('Trench Run %#', ({ lines, said, view }) => {
  const name = (id) => [...view.ships, ...view.turrets].find((ship) => ship.id === id).name;
  const attacks = lines.filter((line) => only(line, 'attackDeclared', 'diceRolled', 'attackResolved').length > 0);

  it('has one line for an attack, which tells its outcome only once that has happened', () => {
    expect(attacks.length).toBeGreaterThan(5);
    for (const line of attacks) {
      expect(only(line, 'attackDeclared', 'dialRevealed')).toEqual([line[0]]);
      const { attacker, target } = line[0].attack;
      const [resolved] = only(line, 'attackResolved');
      expect(said(line.slice(0, line.indexOf(resolved))).headline).toContain(`${name(attacker)} attacks `);
      if (target === 'port') continue;
      const isKill = only(line, 'destroyed', 'doomed').some(({ ship }) => ship === target);
      const verb = isKill ? 'destroyed' : resolved.attack.outcome.landed ? 'hit' : 'missed';
      expect(said(line).headline).toContain(`${name(attacker)} ${verb} ${name(target)}`);
    }
  });

  it("has one line for a ship's dial, its manoeuvre and its action", () => {
    const moves = lines.filter((line) => only(line, 'dialRevealed').length > 0);
    expect(moves.length).toBeGreaterThan(20);
    for (const line of moves) {
      const [{ ship }, another] = only(line, 'dialRevealed');
      expect(another).toBeUndefined();
      expect(said(line).headline).toContain(name(ship));
    }
    for (const line of lines.filter((each) => only(each, 'actionTaken').some(({ free }) => !free)))
      expect(only(line, 'moved', 'advanced', 'enteredTrench', 'leftTrench')).not.toEqual([]);
  });
});

it.each(monopolyGames)(
  'Battle Monopoly %# has one line for a turn, with what it did to the cash',
  ({ lines, said }) => {
    for (const line of lines) {
      expect(only(line, 'turnBegan', 'turnSkipped', 'roundBegan', 'gameEnded')).toEqual([line[0]]);
      if (line[0].type !== 'turnBegan') continue;
      const sum = (way) =>
        only(line, 'paid').reduce((all, paid) => all + (paid[way] === line[0].player) * paid.amount, 0);
      const change = sum('to') - sum('from');
      if (change)
        expect(said(line).detail).toContain(
          `${change < 0 ? '−' : '+'}\u2060$${Math.abs(change).toLocaleString('en-US')}`,
        );
    }
  },
);
