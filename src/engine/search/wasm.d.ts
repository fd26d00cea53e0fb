// scripts/wasm.ts writes these files, so the types must hold before it has run.
declare module '*.wasm.js' {
  /** A game's search as WebAssembly, in base64. */
  const base64: string;
  export default base64;
}
