export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });
export const listed = (items: readonly string[]): string => conjunction.format(items);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
