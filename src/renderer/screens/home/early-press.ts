// The build writes Home's menu into the page as plain HTML. What is pressed there is kept until the app can act on it.

const plainMenu = () => document.getElementById('plain-home');

let pressed: string | undefined;

export function keepEarlyPress(): void {
  const keep = ({ target, button }: MouseEvent) => {
    const action = target instanceof Element && target.closest<HTMLElement>('[data-action]')?.dataset.action;
    if (action && button === 0) pressed = action;
  };
  // The menu may be replaced before the button is released, and then no click comes.
  for (const type of ['pointerdown', 'click'] as const) plainMenu()?.addEventListener(type, keep);
}

/** Call it once the first real screen is in the page. If that is Home, the early press is made there. */
export function replacePlainMenu(): void {
  const menu = plainMenu();
  menu?.remove();
  if (menu && pressed) document.querySelector<HTMLElement>(`.home [data-action="${pressed}"]`)?.click();
}
