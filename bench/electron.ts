/** How a bench, which runs on Electron as Node, starts Electron as an app. */
export function electronLaunch(entry: string, profile: string, flags: string[] = []) {
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return { args: [entry, `--user-data-dir=${profile}`, ...flags, ...asRoot], env };
}
