import { isObject } from './errors';

/** A copy of plain data with no proxies in it, such as Vue and Svelte wrap state in. Typed arrays are shared. */
export function plainCopy<T>(value: T): T {
  if (Array.isArray(value)) return value.map(plainCopy) as T;
  if (!isObject(value) || Object.prototype.toString.call(value) !== '[object Object]') return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, plainCopy(part)])) as T;
}
