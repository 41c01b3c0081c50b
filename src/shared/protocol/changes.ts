// An update as what has changed since the last one on its connection. Most of a table and its previews stay the same.
import type { Message } from './messages';
import type { Update } from './table';

/** `[value]` replaces, `[]` removes, and an object changes those fields or places. */
type Change = [] | [unknown] | { [key: string]: Change };

/** It stands for an `update` message. */
export interface Changes {
  type: 'changes';
  changes: Change | null;
}

/** As deep as one dial's preview or one ship's field. Anything below that is sent whole if any of it differs. */
const DEPTH = 4;

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;
const lengthOf = (tree: Tree) => (Array.isArray(tree) ? tree.length : null);

/** Many viewers go from the same view to the same view, so that is worked out once. */
const known = new WeakMap<Tree, { before: WeakRef<Tree>; change: Change | null }>();

function changeOf(before: unknown, after: unknown, depth: number): Change | null {
  if (before === after) return null;
  if (after === undefined) return [];
  if (!isTree(before) || !isTree(after) || lengthOf(before) !== lengthOf(after)) return [after];
  const isShared = depth === DEPTH - 1;
  const memo = isShared ? known.get(after) : undefined;
  if (memo?.before.deref() === before) return memo.change;

  let change: Record<string, Change> | null = null;
  for (const key in after) {
    const part = changeOf(before[key], after[key], depth - 1);
    if (part && depth <= 0) return [after];
    if (part) (change ??= {})[key] = part;
  }
  for (const key in before) {
    if (key in after || before[key] === undefined) continue;
    if (depth <= 0) return [after];
    (change ??= {})[key] = [];
  }
  if (isShared) known.set(after, { before: new WeakRef(before), change });
  return change;
}

/** What has not changed is the same object as before. */
function changed(before: unknown, change: Change): unknown {
  if (Array.isArray(change)) return change[0];
  const after = (Array.isArray(before) ? [...before] : { ...(before as Tree) }) as Tree;
  for (const [key, part] of Object.entries(change)) {
    const value = changed(after[key], part);
    if (value === undefined) Reflect.deleteProperty(after, key);
    else after[key] = value;
  }
  return after;
}

/** For the host's end of one connection. Whatever it has been given must never be changed afterwards. */
export function packer(): (message: Message) => Message | Changes {
  let last: Update | undefined;
  return (message) => {
    if (!('update' in message)) return message;
    const before = last;
    last = message.update;
    if (!before || message.type === 'joined') return message;
    // Two events that are alike are still two events.
    return { type: 'changes', changes: changeOf({ ...before, events: null }, last, DEPTH) };
  };
}

/** For the other end. */
export function unpacker(): (message: Message | Changes) => Message {
  let last: Update | undefined;
  return (packed) => {
    const message: Message =
      packed.type === 'changes' ? { type: 'update', update: changed(last, packed.changes ?? {}) as Update } : packed;
    if ('update' in message) last = message.update;
    return message;
  };
}
