// What every screen of a phone must hold to.
import { expect, type Page } from '@playwright/test';

/** Runs in the page. Behind a modal dialog nothing can be pressed, so then only its own controls count. */
function faultsOfScreen(least: number): string[] {
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const scrolls = (element: Element, axis: 'X' | 'Y') =>
    /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`]);
  /** What is scrolled out of sight can be brought back, so it is its scroller that must be on the screen. */
  function frameOf(control: Element, axis: 'X' | 'Y'): DOMRect {
    let frame = control;
    for (let above = control.parentElement; above; above = above.parentElement) if (scrolls(above, axis)) frame = above;
    return frame.getBoundingClientRect();
  }

  const faults = [];
  for (const control of root.querySelectorAll('button, a[href], input, select, textarea, summary')) {
    const target = control.matches('[type=radio], [type=checkbox]') ? (control.closest('label') ?? control) : control;
    if (!target.checkVisibility({ visibilityProperty: true }) || target.closest('[inert], .visually-hidden')) continue;
    const name = `"${(control.ariaLabel ?? target.textContent).trim().slice(0, 40)}"`;
    const { x, y, width, height } = target.getBoundingClientRect();
    const [across, down] = [frameOf(target, 'X'), frameOf(target, 'Y')];
    if (Math.min(width, height) < least - 0.5) faults.push(`${name} is ${Math.round(width)} x ${Math.round(height)}`);
    if (across.left < -1 || across.right > innerWidth + 1 || down.top < -1 || down.bottom > innerHeight + 1)
      faults.push(`${name} is off the screen`);
    if (control.matches('.primary') && !control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`the main button ${name} is out of sight`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  if (visualViewport.scale !== 1) faults.push('the page is zoomed');
  return faults;
}

/**
 * Every control that shows is at least 44 px each way and on the screen, the main button is uncovered, and the page
 * neither scrolls sideways nor is zoomed. The label of a checkbox or a radio button counts as its target.
 */
export const expectThumbSized = (page: Page) =>
  expect.poll(() => page.evaluate(faultsOfScreen, 44), { timeout: 2000 }).toEqual([]);
