// The small schemas that the library's requests share.
import { z } from 'zod';

export const name = z.string().min(1).max(80);
export const nothing = z.strictObject({});
export const id = z.int().positive();
export const byId = z.strictObject({ id });
export const bytes = z.instanceof(Uint8Array);
export const droppedFile = z.strictObject({ name: z.string().max(1000), bytes });
