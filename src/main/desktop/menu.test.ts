import { COMMANDS, commandFor } from '@shared/commands';
import { expect, it } from 'vitest';
import { menuTemplate, type MenuOptions } from './menu';

const flat = (items) => items.flatMap((item) => [item, ...flat(item.submenu ?? [])]);
const ignore = () => undefined;
const menu = (options: Partial<MenuOptions>) =>
  menuTemplate({
    isMac: false,
    isDeveloping: false,
    isTvOpen: false,
    table: 'none',
    pace: 'normal',
    send: ignore,
    toggleTvFullScreen: ignore,
    ...options,
  });

it.each([false, true])('holds each command once, and no developer item (macOS: %s)', (isMac) => {
  const sent: string[] = [];
  const items = flat(menu({ isMac, send: (command) => sent.push(command) }));
  for (const item of items) item.click?.();
  expect(sent.toSorted()).toEqual(Object.keys(COMMANDS).toSorted());
  expect(items.filter(({ role }) => /reload|devtools|viewMenu/i.test(role))).toEqual([]);
});

it('keeps Settings and Quit in the app menu on macOS, and takes no key that can be typed', () => {
  const template = menu({ isMac: true });
  expect(flat([template[0]]).map(({ id, role }) => id ?? role)).toEqual(expect.arrayContaining(['settings', 'quit']));
  expect(flat(template).filter(({ accelerator }) => accelerator && !/^(CmdOrCtrl\+|F1)/.test(accelerator))).toEqual([]);
});

it('gives no key to two commands', () => {
  const keys = Object.values(COMMANDS).flatMap(({ keys }) => keys ?? []);
  expect(new Set(keys).size).toBe(keys.length);
});

it.each([
  ['o', { ctrlKey: true }, false, 'import'],
  ['O', { ctrlKey: true, shiftKey: true }, false, 'importSquads'],
  ['+', { ctrlKey: true, shiftKey: true }, false, 'scaleUp'],
  ['?', { shiftKey: true }, false, 'shortcuts'],
  [',', { metaKey: true }, true, 'settings'],
  ['e', { ctrlKey: true }, true, undefined],
  ['e', { ctrlKey: true, altKey: true }, false, undefined],
  ['n', {}, false, undefined],
])('reads %s with %j (macOS: %s) as %s', (key, held, isMac, command) => {
  const none = { ctrlKey: false, metaKey: false, shiftKey: false, altKey: false };
  expect(commandFor({ key, ...none, ...held }, isMac)).toBe(command);
});
