import { isIndex } from '../service/explore/pages.ts';

export interface GlobalId {
  type: string;
  /** The classifier's id, or a job's own. */
  owner: number;
  /** A row's id within the classifier, or a position in a tree. */
  local: number;
  treeHash: string;
}

export const toGlobalId = (type: string, owner: number, local = 0, treeHash = ''): string =>
  Buffer.from(`${type}:${owner}:${local}:${treeHash}`).toString('base64url');

export function fromGlobalId(id: string): GlobalId | undefined {
  const parts = /^(\w+):(\d+):(\d+):(\w*)$/.exec(Buffer.from(id, 'base64url').toString());
  if (!parts) return undefined;
  const [owner, local] = [Number(parts[2]), Number(parts[3])];
  return isIndex(owner) && isIndex(local) ? { type: parts[1], owner, local, treeHash: parts[4] } : undefined;
}

/** 0, which no row has, for an id that is malformed or of another type. */
export function localIdOf(type: string, id: string): number {
  const parts = fromGlobalId(id);
  return parts?.type === type ? parts.local : 0;
}
