// WebAssembly is embedded in the JavaScript as text, in base 48. Most bytes of a module are below 48 and take a single
// digit, so an app's bundle gzips smaller than with hex, and much smaller than with base64.

const BASE = 48;
/** The character codes of 0 as the low digit (`#` to `R`), and as the high digit (`s` to `w` stand for 1 to 5). */
const LOW_ZERO = 35;
const HIGH_ZERO = 114;

export function encodeModule(bytes: Uint8Array): string {
  const digitsOf = (byte: number): number[] =>
    byte < BASE ? [LOW_ZERO + byte] : [HIGH_ZERO + Math.floor(byte / BASE), LOW_ZERO + (byte % BASE)];
  return Array.from(bytes, (byte) => String.fromCharCode(...digitsOf(byte))).join('');
}

export function decodeModule(text: string): Uint8Array {
  const bytes: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const high = text.charCodeAt(at) > HIGH_ZERO ? text.charCodeAt(at++) - HIGH_ZERO : 0;
    bytes.push(high * BASE + text.charCodeAt(at) - LOW_ZERO);
  }
  return new Uint8Array(bytes);
}
