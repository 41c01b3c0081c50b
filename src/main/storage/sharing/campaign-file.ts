// The file: one line of text that says what follows, and then the bundle as gzipped JSON.
import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { MAX_FILE_BYTES, TOO_LARGE } from '@shared/campaigns';
import { NEWER_VERSION } from '../failures';
import { MAX_STEPS, bundleSchema, type Bundle } from './bundle';

const SIGNATURE = 'YAVIN-CAMPAIGN ';
export const FILE_VERSION = 1;
const MAX_HEADER = 200;
/** Its JSON is mostly base64, which is a third larger than what it holds. */
const MAX_JSON = MAX_FILE_BYTES * 2;

const CUT_SHORT = 'it is cut short, so copy or export it again';

const digest = (body: Uint8Array) => createHash('sha256').update(body).digest('hex');

function checkSteps({ games }: Bundle): void {
  if (games.reduce((total, { steps }) => total + steps.length, 0) > MAX_STEPS) {
    throw new Error(`it has more than ${MAX_STEPS.toLocaleString('en-GB')} choices, the limit for a campaign file`);
  }
}

export function encodeFile(bundle: Bundle): Buffer {
  checkSteps(bundle);
  const json = Buffer.from(JSON.stringify(bundle));
  const body = gzipSync(json);
  const file = Buffer.concat([Buffer.from(`${SIGNATURE}${FILE_VERSION} ${body.length} ${digest(body)}\n`), body]);
  if (file.length > MAX_FILE_BYTES || json.length > MAX_JSON) throw new Error(TOO_LARGE);
  return file;
}

/** Everything that can be refused from the first line is refused before anything is unpacked. */
function bodyOf(file: Buffer): Buffer {
  if (file.length > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
  if (file.length === 0) throw new Error('it is empty');
  const start = file.toString('latin1', 0, MAX_HEADER);
  if (!SIGNATURE.startsWith(start.slice(0, SIGNATURE.length))) {
    throw new Error(
      `it is not a Yavin Tabletop campaign file${start.startsWith('SQLite format 3') ? ', but a database' : ''}`,
    );
  }
  const end = start.indexOf('\n');
  const [version, length, checksum] = start.slice(SIGNATURE.length, end < 0 ? undefined : end).split(' ');
  if (Number(version) > FILE_VERSION) throw new Error(NEWER_VERSION);
  const body = file.subarray(end + 1);
  if (end < 0 ? file.length < MAX_HEADER : body.length < Number(length)) throw new Error(CUT_SHORT);
  if (version !== String(FILE_VERSION) || digest(body) !== checksum)
    throw new Error('it is damaged, since its checksum does not match');
  return body;
}

function jsonIn(body: Buffer): unknown {
  try {
    return JSON.parse(gunzipSync(body, { maxOutputLength: MAX_JSON }).toString());
  } catch (error) {
    throw new Error(
      error instanceof RangeError ? `${TOO_LARGE}, once unpacked` : 'it is damaged, and cannot be unpacked',
      { cause: error },
    );
  }
}

/** Throws with the cause. */
export function decodeFile(file: Buffer): Bundle {
  const { data, error } = bundleSchema.safeParse(jsonIn(bodyOf(file)));
  if (!data) throw new Error(`its contents are not valid at "${error.issues[0]?.path.join('.').slice(0, 80)}"`);
  checkSteps(data);
  return data;
}
