export const DANGER = {
  jam: 1, escort: 0.5, cover: 0.5, pursuit: 1, unseen: 0.02, turret: 1, margin: 0.5, spread: 0.4, strays: 0.15, shelter: 0.9,
  lastShot: 0.6, blocked: 0.4, lasts: 1, rejoins: 0.6, rejoiner: 1, fires: 0.97, crowding: 0.35, unpursued: 1.2, spare: 0.2,
};
export const RUN = { base: -1.5, danger: 1.6, floor: 0.15, ships: 0.3 };
export const FIGHT = { lead: 2, delay: 0.5, wear: 0.7, rounds: 6, slope: 2 };
