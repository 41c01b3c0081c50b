import { Option, type Command } from 'commander';
import { Refusal } from '@engine/refusal';
import { sum } from '@engine/statistics';
import { count } from '@shared/words';
import { bareDamage, barePortChance, type BareAttack } from '../games/x-wing/odds/bare-dice';
import { wholeNumber } from './options';
import type { Terminal } from './terminal';

/** Each is far above anything on the table, and is still answered within a second. */
const MOST_DICE = 12;
const MOST_TOKENS = 20;

const SHIP_ONLY = ['attack', 'defense', 'lock', 'defenderFocus', 'evade'];

interface Flags extends Partial<BareAttack> {
  port?: boolean;
  stayOnTarget?: number;
  json?: boolean;
}

const share = (chance: number) => `${(100 * chance).toFixed(2)}%`;

function holding(tokens: Record<string, boolean | undefined>): string {
  const held = Object.keys(tokens).filter((name) => tokens[name]);
  return held.length > 0 ? ` with ${held.join(' and ')}` : '';
}

function portReport({ stayOnTarget, focus, json }: Flags): string {
  if (stayOnTarget === undefined) throw new Refusal('--port needs --stay-on-target N, which may be 0.');
  const chance = barePortChance(stayOnTarget, focus);
  if (json) return JSON.stringify({ chance });
  return `${count(stayOnTarget + 1, 'die', 'dice')}${holding({ focus })} at the exhaust port: ${share(chance)} to win`;
}

function attackReport({ attack, defense, stayOnTarget, focus, lock, defenderFocus, evade, json }: Flags): string {
  if (stayOnTarget !== undefined) throw new Refusal('--stay-on-target works only with --port.');
  if (attack === undefined || defense === undefined)
    throw new Refusal('Give --attack N and --defense N, or --port and --stay-on-target N.');
  const damage = bareDamage({ attack, defense, focus, lock, defenderFocus, evade });
  if (json) return JSON.stringify({ damage });
  const row = (...cells: string[]) => cells.map((cell) => cell.padStart(8)).join('  ');
  return [
    `${count(attack, 'attack die', 'attack dice')}${holding({ focus, lock })} against ` +
      `${count(defense, 'defence die', 'defence dice')}${holding({ focus: defenderFocus, evade })}`,
    row('Damage', 'Chance', 'At least'),
    ...damage.map((chance, amount) => row(String(amount), share(chance), share(sum(damage.slice(amount))))),
    `Expected damage: ${sum(damage.map((chance, amount) => chance * amount)).toFixed(2)}`,
  ].join('\n');
}

export function addOdds(program: Command, terminal: Terminal): void {
  program
    .command('odds')
    .description('work out the exact odds of a Trench Run attack, or of a shot at the port')
    .option('--attack <N>', `attack dice, up to ${MOST_DICE}`, wholeNumber(0, MOST_DICE))
    .option('--defense <N>', `defence dice, up to ${MOST_DICE}`, wholeNumber(0, MOST_DICE))
    .option('--focus', 'the attacker has a focus token')
    .option('--lock', 'the attacker rerolls blanks, and focus results too without --focus')
    .option('--defender-focus', 'the defender has a focus token')
    .option('--evade', 'the defender has an evade token')
    .addOption(new Option('--port', 'a torpedo at the exhaust port').conflicts(SHIP_ONLY))
    .option('--stay-on-target <N>', `tokens spent at the port, up to ${MOST_TOKENS}`, wholeNumber(0, MOST_TOKENS))
    .option('--json', 'print one line of JSON')
    .action(async (flags: Flags) => {
      await terminal.print(flags.port ? portReport(flags) : attackReport(flags));
    });
}
