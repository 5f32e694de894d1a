import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

export function measure() {
  const sizes = readdirSync("dist").map((file) => [file, brotliCompressSync(readFileSync(`dist/${file}`)).length / 1000]);
  const total = (pattern) => sizes.reduce((sum, [file, size]) => sum + (pattern.test(file) ? size : 0), 0);
  return [{ name: "First load, brotli", value: total(/^(index\.html|icon\.svg|asobiba-)/), unit: "KB", budget: 250 }];
}
