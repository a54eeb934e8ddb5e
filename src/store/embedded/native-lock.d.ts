declare module 'fs-native-extensions' {
  /** Takes an exclusive lock that the system releases when the descriptor closes or the process dies. */
  export function tryLock(descriptor: number): boolean;
}
