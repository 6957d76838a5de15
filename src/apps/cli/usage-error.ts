/** Wrong usage or an unreadable file. The command exits with status 2. */
export class UsageError extends Error {}
