import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { Desk, refusal } from '../transport/testing/desk';

const edition = { figures: { spaces: { 6: { name: 'Ice Fort' } }, cards: { 'IC-15': { collect: 75 } } } };

it('exports corrections, and reads them back from a picked or a dropped file', async () => {
  const desk = new Desk();
  expect([await desk.request('readFigures', {}), await desk.request('exportFigures', edition)]).toEqual([null, null]);
  const file = (desk.picked = path.join(desk.saves.folder, 'ours.figures'));
  expect(await desk.request('exportFigures', edition)).toBe(file);
  for (const dropped of [undefined, { name: 'ours.figures', bytes: fs.readFileSync(file) }])
    expect(await desk.request('readFigures', { dropped })).toEqual({ file: 'ours.figures', edition });
});

it('refuses to export over the saves, or to read a file of over 1 MB', async () => {
  const desk = new Desk();
  await desk.request('home', {});
  desk.picked = desk.file;
  expect(await desk.serve('exportFigures', edition)).toEqual(refusal('the saved games themselves'));
  fs.writeFileSync((desk.picked = path.join(desk.saves.folder, 'big.figures')), Buffer.alloc(1024 * 1024 + 1, ' '));
  expect(await desk.serve('readFigures', {})).toEqual(refusal('over 1 MB'));
});

it('gives each card as printed, with its face under the corrections', async () =>
  expect(await new Desk().request('correctableCards', edition)).toContainEqual({
    key: 'IC-15',
    title: 'Dividend',
    amounts: { collect: 50 },
    face: expect.objectContaining({ text: 'Collect $75.' }),
  }));
