// @ts-check
// Keeping a double tap from making two decisions.

/** What has been on the screen for fewer milliseconds cannot have been aimed at. */
const GLANCE = 300;
let lastTap = 0;

/**
 * The action ignores a tap that comes on the heels of the last, and any while it is under way.
 * @template Value
 * @param {(value: Value) => unknown} action
 * @returns {(value: Value) => Promise<void>}
 */
export function settled(action) {
  let isBusy = false;
  return async (value) => {
    if (isBusy || performance.now() - lastTap < GLANCE) return;
    [isBusy, lastTap] = [true, performance.now()];
    await action(value);
    isBusy = false;
  };
}
