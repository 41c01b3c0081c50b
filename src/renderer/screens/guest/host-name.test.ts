import { expect, it } from 'vitest';
import { namingTheHost } from './host-name';

const holders = { luke: { type: 'person', name: 'You' }, vader: { type: 'person', name: 'Cy' } };
const namesFor = (seats) =>
  Object.values(namingTheHost({ type: 'update', update: { holders, seats } }).update.holders).map(({ name }) => name);

it('calls a quick game\'s "You" the host, on every device but that person\'s own', () => {
  expect(namesFor(['vader'])).toEqual(['Host', 'Cy']);
  expect(namesFor(['luke'])).toEqual(['You', 'Cy']);
  const party = { gathering: { places: [{ id: 'luke', name: 'You' }] }, you: { seats: [] } };
  expect(namingTheHost({ type: 'party', party }).party.gathering.places).toEqual([{ id: 'luke', name: 'Host' }]);
});
