// The page that takes a seat is kept small, so the app's whole style sheet comes later.
import { loadAgain } from './attend';
import lightAddress from './light.css?url';

const light = Object.assign(document.createElement('link'), { href: lightAddress });
/** The build leaves it switched off. The development server has none. */
const whole = document.querySelector<HTMLLinkElement>('#whole-style');

const switchOn = (link: HTMLLinkElement) =>
  new Promise((resolve) => {
    Object.assign(link, { rel: 'stylesheet', onload: resolve, onerror: loadAgain });
    document.head.append(link);
  });

export const loadLightStyle = () => switchOn(light);

let loading: Promise<void> | undefined;

export const loadWholeStyle = (): Promise<void> =>
  (loading ??= Promise.resolve(whole && switchOn(whole)).then(() => light.remove()));
