import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packer, unpacker } from './changes';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const message = (update) => ({ type: 'update', update: { events: [], ...update } });

function connection() {
  const [pack, unpack] = [packer(), unpacker()];
  return (sent) => {
    const packed = overTheWire(pack(sent));
    return { packed, received: unpack(packed) };
  };
}

it('gives each connection the same updates as JSON would', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 7, depthSize: 'xlarge' },
      fc.constantFrom(null, 0, 1, 'a', true),
      fc.array(tie('tree'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b'), fc.option(tie('tree'), { nil: undefined }), { noNullPrototype: true }),
    ),
  }));
  const updates = fc.array(fc.tuple(fc.record({ view: tree, aids: tree }), fc.boolean()), { maxLength: 8 });
  fc.assert(
    fc.property(updates, (all) => {
      const [keen, slow] = [connection(), connection()];
      for (const [update, isSkipped] of all)
        for (const send of isSkipped ? [keen] : [keen, slow])
          expect(send(message(update)).received).toStrictEqual(overTheWire(message(update)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('sends only what has changed, and keeps the rest as the same objects', () => {
  const send = connection();
  const first = send(message({ view: { ships: [{ hull: 3 }, { hull: 2 }] }, aids: { cards: ['R2-D2'] } })).received;
  const { packed, received } = send(
    message({ view: { ships: [{ hull: 3 }, { hull: 1 }] }, aids: { cards: ['R2-D2'] } }),
  );
  expect(packed.changes).toEqual({ events: [[]], view: { ships: { 1: { hull: [1] } } } });
  expect(received.update.aids).toBe(first.update.aids);
  expect(received.update.view.ships[0]).toBe(first.update.view.ships[0]);
  expect(first.update.view.ships[1].hull).toBe(2);
});

it('sends the whole table to whoever joins', () => {
  const send = connection();
  const joined = { ...message({ view: { round: 1 } }), type: 'joined' };
  send(joined);
  expect(send(joined).packed).toEqual(joined);
});
