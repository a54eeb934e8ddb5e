/** A document as files, pages and the crawler produce it. */
export interface IngestedDocument {
  key?: string;
  title?: string;
  text: string;
  url?: string;
  /** ISO 8601, with an offset. */
  publishedAt?: string;
  source?: string;
  metadata?: unknown;
  /** Absent: unlabelled. Empty: an example of what to turn away. */
  labels?: string[];
  heldOut?: boolean;
}
