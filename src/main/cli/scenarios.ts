import type { Command } from 'commander';
import { builtInScenarios } from '../games/registry';
import type { Terminal } from './terminal';

export function addScenarios(program: Command, terminal: Terminal): void {
  program
    .command('scenarios')
    .description('list the X-Wing scenarios and challenges that can be named as GAME')
    .option('--json', 'print one line of JSON')
    .action(async ({ json }: { json?: true }) => {
      const scenarios = builtInScenarios();
      const width = Math.max(...scenarios.map(({ id }) => id.length));
      const lines = scenarios.map(
        ({ id, title, kind }) => `${id.padEnd(width)}  ${title}${kind === 'challenge' ? ' (challenge)' : ''}`,
      );
      await (json ? terminal.printJson({ scenarios }) : terminal.print(lines.join('\n')));
    });
}
