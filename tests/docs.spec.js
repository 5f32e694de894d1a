import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";

const filesIn = (folder, ending) => readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(ending)).map((file) => join(folder, file));
const read = (file) => readFileSync(file, "utf8");
const withoutCode = (text) => text.replace(/`[^`\n]+`/g, "");
const anchorsOf = (file) => read(file).match(/^#+ .*/gm).map((heading) => heading.replace(/^#+ /, "").toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));

test("every link in the docs leads to a file and a heading", () => {
  for (const page of ["README.md", "CHANGELOG.md", ...filesIn("docs", ".md")]) {
    for (const [, path, anchor] of withoutCode(read(page)).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      expect(existsSync(target), `${page}: ${path}`).toBe(true);
      if (anchor) expect(anchorsOf(target), page).toContain(anchor);
    }
  }
});

test("every control that the guide names is in the site's text", () => {
  const source = filesIn("src", ".rs").map(read).join("");
  const names = filesIn("docs/guide", ".md").flatMap((page) => [...read(page).matchAll(/\*\*([^*]+)\*\*/g)].map(([, name]) => name.replace(/\s+/g, " "))).filter((name) => !name.endsWith("."));
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name) => !source.includes(`"${name}"`))).toEqual([]);
});
