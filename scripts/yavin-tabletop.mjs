#!/usr/bin/env node
// The command that npm installs. A first argument that is a plain word runs the command line; anything else, the app.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import os from 'node:os';
import { AS_NODE, appCommand, cliCommand } from './launching.mjs';
import { TaskError, manifest, reportingFailure } from './process.mjs';

/** The child is not left behind when this process is told to stop. */
async function handOverTo([command, args], env) {
  const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  const [status, signal] = await once(child, 'exit').catch((error) => {
    throw new TaskError(`Could not run ${command}: ${error.message}`);
  });
  process.exitCode = status ?? 128 + os.constants.signals[signal];
}

const args = process.argv.slice(2);
const [first = ''] = args;

await reportingFailure(async () => {
  if (['--version', '-V'].includes(first)) console.log(manifest.version);
  else if (/^(\w[\w-]*|--help|-h)$/.test(first)) await handOverTo(cliCommand(args), AS_NODE);
  else await handOverTo(appCommand(args));
});
