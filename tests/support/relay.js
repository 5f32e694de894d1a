import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "./server.js";

/** Where Cargo puts a program of that profile. */
export const built = (...path) => join(process.env.CARGO_TARGET_DIR ?? "target", ...path);

/** The real `asobiba-serve`, with dist/, on a free port of loopback. The Rust tests have built the default one. */
export async function serveLive(program = built("debug", "asobiba-serve")) {
  let child;
  const start = async (address) => {
    child = spawn(program, ["dist", "--address", address], { stdio: ["ignore", "pipe", "inherit"] });
    const failed = once(child, "exit").then(() => [""]);
    return String((await Promise.race([once(child.stdout, "data"), failed]))[0]).match(/http\S+/)[0];
  };
  const url = await start("127.0.0.1:0");
  return {
    url,
    socket: url.replace("http", "ws"),
    pid: () => child.pid,
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    /** With nothing that it held. */
    restart: () => start(new URL(url).host),
  };
}

/** A static host, with the page as `cargo xtask dist --relay` makes it. */
export async function serveWithRelays(relays) {
  const tags = relays.map((relay) => `<meta name="relay" content="${relay}">`).join("");
  const policy = `connect-src 'self' ${relays.map((relay) => new URL(relay).origin).join(" ")}`;
  const page = readFileSync("dist/index.html", "utf8").replace("connect-src 'self'", policy).replace("<title", `${tags}<title`);
  const server = await serve();
  server.setQuirk((request, response) => request.url.endsWith("/") && response.setHeader("Content-Type", "text/html").end(page));
  return server;
}
