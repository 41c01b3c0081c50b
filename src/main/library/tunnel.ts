import { Refusal } from '@engine/refusal';

/** The origin of an address as a person typed or pasted it. Without a scheme it is taken for HTTPS. */
export function tunnelOrigin(typed: string): string {
  const text = typed.trim();
  const url = URL.parse(text.includes('://') ? text : `https://${text}`);
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new Refusal("That is not a web address. A tunnel's looks like https://games.example.com.");
  if (url.href !== `${url.origin}/`)
    throw new Refusal(`A tunnel's address can have no path or password. Use ${url.origin} alone.`);
  return url.origin;
}
