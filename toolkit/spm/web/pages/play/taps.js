// @ts-check
// Keeping a double tap from making two decisions.

/** The halves of a slow double click are fewer milliseconds apart. */
const GLANCE = 550;
let lastTap = Number.NEGATIVE_INFINITY;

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
