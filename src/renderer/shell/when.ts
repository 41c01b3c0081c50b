const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A damaged time must not keep a screen from being drawn. */
export const when = (time: string): string => (Number.isNaN(Date.parse(time)) ? '' : FORMAT.format(new Date(time)));
