/** Fills the real storage to its last byte, as another site on the origin might. Gives a function that makes room again. */
export async function fillStorage({ page }) {
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler = localStorage.getItem("filler");
      } catch {
        continue;
      }
    }
  });
  return () => page.evaluate(() => localStorage.removeItem("filler"));
}
