/** `cargo xtask` finds or installs the browser and names it here. */
export const launchOptions = { executablePath: process.env.ASOBIBA_CHROMIUM };
