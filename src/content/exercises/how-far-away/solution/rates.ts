/** The rate of the near mountains (0 to 1, step 0.01). */
export const NEAR_RATE = 0.5;
/** The rate of the far mountains (0 to 1, step 0.01). */
export const FAR_RATE = 0.15;
/** The rate of the clouds (0 to 1, step 0.01). */
export const CLOUD_RATE = 0.05;
