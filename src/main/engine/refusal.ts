import type { z } from 'zod';

/** Bad input, as opposed to a fault. Its message is for the player. */
export class Refusal extends Error {}

export function parseOrRefuse<T>(schema: z.ZodType<T>, input: unknown, what: string): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const where = issue?.path.length ? ` (${issue.path.join('.')})` : '';
  throw new Refusal(`${what} is not valid${where}: ${issue?.message ?? 'unknown cause'}.`);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
