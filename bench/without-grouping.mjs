// Loaded ahead of a server, to measure what grouping adds to an import.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const { Grouping } = await import('../dist/store/stories/grouping.js');
  Object.assign(Grouping.prototype, { noteWords() {}, place() {} });
}
