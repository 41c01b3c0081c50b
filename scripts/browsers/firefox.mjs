// Firefox, by WebDriver BiDi, in a profile of its own that calls nobody.
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { pressAt, start } from './programs.mjs';

const PREFERENCES = {
  // With no names to look up, whatever the rest leave on cannot leave this computer.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.startup.page': 0,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.unified': false,
};

export async function openFirefox(viewport, profile) {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  fs.writeFileSync(path.join(profile, 'user.js'), lines.join('\n'));
  const args = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0', 'about:blank'];
  const env = { HOME: profile, MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1', MOZ_CRASHREPORTER_DISABLE: '1' };
  const firefox = start('firefox-esr', args, env);
  const [address] = await firefox.says(/ws:\/\/127\.0\.0\.1:\d+(?=\s)/);
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');

  const [errors, unanswered] = [[], new Map()];
  socket.addEventListener('message', ({ data }) => {
    const message = JSON.parse(data);
    if (message.params?.level === 'error') errors.push(message.params.text);
    unanswered.get(message.id)?.(message);
  });
  socket.addEventListener('close', () => unanswered.forEach((answer) => answer({ error: 'It has stopped' })));
  async function send(method, params) {
    const id = unanswered.size;
    socket.send(JSON.stringify({ id, method, params }));
    const { error, message, result } = await new Promise((resolve) => unanswered.set(id, resolve));
    if (error || result.exceptionDetails)
      throw new Error(`Firefox: ${message ?? error ?? result.exceptionDetails.text}`);
    return result;
  }

  const { capabilities } = await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });
  const [{ context }] = (await send('browsingContext.getTree', {})).contexts;
  await send('browsingContext.setViewport', { context, viewport });
  return {
    version: capabilities.browserVersion,
    async evaluate(run, argument = null) {
      const expression = `JSON.stringify((${run})(${JSON.stringify(argument)}) ?? null)`;
      const { result } = await send('script.evaluate', { expression, target: { context }, awaitPromise: false });
      return JSON.parse(result.value);
    },
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    press: (point) => send('input.performActions', { context, actions: pressAt(point) }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
    errors: () => errors,
    close: firefox.stop,
  };
}
