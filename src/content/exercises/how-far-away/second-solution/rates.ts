/** The rate of the near mountains (0 to 1, step 0.01). */
export const NEAR_RATE = 1 / 2;
/** The rate of the far mountains (0 to 1, step 0.01). */
export const FAR_RATE = 45 / 300;
/** The rate of the clouds (0 to 1, step 0.01). */
export const CLOUD_RATE = 45 / 300 / 3;
