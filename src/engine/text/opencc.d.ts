declare module 'opencc-js/dict/*' {
  /** Entries are separated by `|`; a space separates a form from its replacement. */
  const entries: string;
  export default entries;
}
