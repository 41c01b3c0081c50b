import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { root } from './process.mjs';

function filesUnder(relative) {
  const full = path.join(root, relative);
  if (!fs.existsSync(full)) return [];
  if (!fs.statSync(full).isDirectory()) return [relative];
  return fs
    .readdirSync(full)
    .sort()
    .flatMap((name) => filesUnder(path.join(relative, name)));
}

function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) {
    if (!file.endsWith('.test.ts')) hash.update(file).update(fs.readFileSync(path.join(root, file)));
  }
  return hash.digest('hex');
}

/** Runs `make` unless `stamp` shows that it last ran on these same inputs. Contents are compared, as git resets dates. */
export function whenStale({ stamp, inputs, force = false }, make) {
  const stampFile = path.join(root, stamp);
  const current = fingerprint(inputs);
  if (!force && fs.existsSync(stampFile) && fs.readFileSync(stampFile, 'utf8') === current) return;
  fs.rmSync(stampFile, { force: true });
  make();
  fs.writeFileSync(stampFile, current);
}
