/** The package's version, by which two copies of the kit on one page tell that they differ. */
export const VERSION = '1.0.0';
