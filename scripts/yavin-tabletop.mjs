#!/usr/bin/env node
// The command that npm installs. A first argument that is a plain word runs the command line; anything else, the app.
import { AS_NODE, appCommand, cliCommand } from './launching.mjs';
import { handOverTo, manifest, reportingFailure } from './process.mjs';

const args = process.argv.slice(2);
const [first = ''] = args;

await reportingFailure(async () => {
  if (['--version', '-V'].includes(first)) console.log(manifest.version);
  else if (/^(\w[\w-]*|--help|-h)$/.test(first)) await handOverTo(cliCommand(args), { env: AS_NODE });
  else await handOverTo(appCommand(args));
});
