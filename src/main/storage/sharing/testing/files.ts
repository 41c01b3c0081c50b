// Campaign files, sound and forged.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { Desk, refusal } from '../../../desktop/testing/desk';
import { tempFile } from '../../testing/files';

/** A Trench Run and a game of Battle Monopoly, each stopped in mid-attack. */
export const FIXTURE = path.join(import.meta.dirname, '../fixtures/version-1.yavin');

export const withHeader = (body: Buffer, version = '1'): Buffer =>
  Buffer.concat([
    Buffer.from(`YAVIN-CAMPAIGN ${version} ${body.length} ${createHash('sha256').update(body).digest('hex')}\n`),
    body,
  ]);

export const fileOf = (contents: unknown): Buffer => withHeader(gzipSync(JSON.stringify(contents)));

/** A step's state or events, deflated without a dictionary, which any step may be. */
export const blobOf = (json: string): string => deflateSync(json).toString('base64');

export const dropped = (bytes: Uint8Array) => ({ dropped: { name: 'x.yavin', bytes } });

export async function exported(desk: Desk, id = 1): Promise<Buffer> {
  desk.picked = tempFile('out.yavin');
  expect(await desk.request('exportCampaign', { id })).toEqual({ file: desk.picked, leftOut: [] });
  return fs.readFileSync(desk.picked);
}

export const rowsIn = ({ store }: Desk) =>
  ['campaigns', 'games', 'steps', 'branches', 'save_points'].map((name) =>
    store.sql.all(`SELECT * FROM ${name} ORDER BY id`),
  );

export async function expectRefused(bytes: Uint8Array, why: string, desk = new Desk()): Promise<void> {
  expect(await desk.serve('importCampaign', dropped(bytes))).toEqual(refusal(why));
  expect([...rowsIn(desk).flat(), ...desk.faults]).toEqual([]);
}
