/**
 * Freezes a value and every object or array inside it. Whatever the library shares between callers is frozen, so that
 * one caller cannot change the rules for the others. Mark the call as pure, so that bundlers can drop an unused value.
 */
export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
