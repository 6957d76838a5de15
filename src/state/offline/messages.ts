/** What pages and the service worker say to each other. */

/** Why a file could not be had, or could not be kept. */
export type Failure = 'offline' | 'outdated' | 'refused' | 'full';

export interface Question {
  /** `keep` stores one page's files, and `store` starts on the whole course. */
  kind: 'keep' | 'store' | 'status' | 'remove';
  /** The id of the asking page's release. */
  release: string;
  urls: string[];
}

/** How the asking page's release stands in this browser. */
export interface Status {
  bytes: number;
  storedBytes: number;
  /** Whether the reader has asked for the whole course. */
  wanted: boolean;
  /** Whether the whole course is stored, in this release or an earlier one. */
  whole: boolean;
  busy: boolean;
  failure?: Failure;
}
