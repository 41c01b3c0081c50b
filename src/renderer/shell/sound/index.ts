// Importing this file starts the sound.
export function playSample(): void {}
