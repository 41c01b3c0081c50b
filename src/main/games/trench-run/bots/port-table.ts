// The chance of winning at the port with the torpedo's modifier alone, which the bots look up and do not work out.

/** MAP-7, by Stay on Target tokens. */
const CHANCES = [0.0916, 0.3067, 0.5268, 0.6964, 0.8113, 0.8847, 0.9301];

/** Tokens beyond `mostTokens` add nothing. */
function portTable(decimals: number, mostTokens: number): (tokens: number) => number {
  const chances = CHANCES.map((chance) => Number(chance.toFixed(decimals)));
  return (tokens) => chances[Math.min(tokens, mostTokens)] ?? 0;
}

// Each level's weights go with its own rounding: another would change the games that a seed gives.
export const roughPortChance = portTable(2, 5);
export const finePortChance = portTable(3, 6);
