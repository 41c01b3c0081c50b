// An installer's copy has the name of npm's command, but cannot run the command line.
import fs from 'node:fs';

const USAGE =
  'This copy takes only campaign files: yavin-tabletop [FILE...]. The command line comes with the npm package.';

/** What to print in place of opening a window, if anything. */
export function answerInTerminal([first = '']: string[], version: string): { text: string; status: number } | null {
  if (['--version', '-V'].includes(first)) return { text: version, status: 0 };
  if (['--help', '-h'].includes(first)) return { text: USAGE, status: 0 };
  const isCommand = /^\w[\w-]*$/.test(first) && !fs.existsSync(first);
  return isCommand ? { text: `error: There is no file "${first}". ${USAGE}`, status: 1 } : null;
}
