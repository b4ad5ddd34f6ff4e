/** Under this many items, a loop copies faster than `set`, which needs a view to be made first. */
export const BULK_COPY = 48;
