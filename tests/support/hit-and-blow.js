/** The secrets of the saved game, so that a test can win or miss on purpose. */
export async function secrets(site, key = "hit-and-blow:") {
  const { data } = await site.stored(key);
  return data.session.split(";")[0].split(" ").slice(1);
}

export const otherThan = (secret) => (secret === "123" ? "456" : "123");
