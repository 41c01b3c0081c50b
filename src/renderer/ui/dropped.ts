/** A dropped file as the main process takes it, or why it cannot be sent. `tooLarge` completes "It cannot be imported: …". */
export async function readDropped(file: File, maxBytes: number, tooLarge: string) {
  const { name, size } = file;
  if (size > maxBytes) return `${name} cannot be imported: ${tooLarge}.`;
  const buffer = await file.arrayBuffer().catch(() => null);
  return buffer
    ? { name, bytes: new Uint8Array(buffer) }
    : `${name} cannot be imported: it is not a file that can be read.`;
}
