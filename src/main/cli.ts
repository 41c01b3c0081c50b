import path from 'node:path';
import { run } from './cli/program';

const built = {
  simulationWorker: path.join(import.meta.dirname, 'simulation-worker.js'),
  botWorker: path.join(import.meta.dirname, 'bot-worker.js'),
  page: path.join(import.meta.dirname, '../renderer'),
};

// Electron as Node has no app path in its arguments, so they start where Node's do.
process.exitCode = await run(process.argv.slice(2), process, built);
