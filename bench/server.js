import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** With the programs that stand in for crowds. */
export function buildServer() {
  execFileSync("cargo", ["build", "--quiet", "--release", "--package=asobiba-serve", "--bins", "--examples"], { stdio: "inherit" });
}

/** In megabytes, in a list that is empty where the system doesn't say. */
export function peakMemory(relay) {
  const status = `/proc/${relay.pid()}/status`;
  return existsSync(status) ? [readFileSync(status, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000] : [];
}
