/** A hash of the whole site. */
declare const RELEASE: string;
/** Each file's address, and the hash that it must have. */
declare const FILES: Record<string, string>;
declare const HAS_RELAY: boolean;
