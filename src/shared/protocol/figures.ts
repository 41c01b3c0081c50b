// The library's requests about a board's corrected figures.

export const figureSchemas = {};

export type FigureReplies = Record<never, never>;
