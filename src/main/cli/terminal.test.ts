import { PassThrough } from 'node:stream';
import { expect, it } from 'vitest';
import { Terminal } from './terminal';

it('prints JSON with no code that a terminal would obey, or that a reader would end a line at', async () => {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const message = { text: 'é\u001b[2J\u009b2J\u007f\u0085\u2028\u2029\n' };
  await new Terminal({ stdin, stdout, stderr, on() {} }).printJson(message);
  const line = String(stdout.read());
  expect(line).toMatch(/^[ -~é]+\n$/);
  expect(JSON.parse(line)).toEqual(message);
});
