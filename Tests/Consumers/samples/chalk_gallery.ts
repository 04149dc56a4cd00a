// Draws each style of an exported theme. The argument is the mode.

import chalk from "chalk";
import * as awkward from "./awkward.js";
import * as single from "./single.js";
import { dark, light, paint, type Style } from "./theme.js";

declare const process: { argv: string[] };
declare const console: { log(text: string): void };

if (!awkward.name.includes("`${x}` \\u{41} $(x)") || single.light !== single.dark) {
  throw new Error("The name or a mode has changed.");
}

const theme = process.argv[2] === "dark" ? dark : light;
for (const group of [theme.onBackground, theme.onSurface, theme.onSurfaceRaised, theme.fills]) {
  const cells = Object.entries<Style>({ ...group }).map(([name, style], index) => {
    const label = /^(borderStrong|focus|chart\d)$/.test(name) ? "━━━━━━━━" : name;
    return paint(chalk, style)(` ${label}`.padEnd(19)) + (index % 5 === 4 ? "\n" : "");
  });
  console.log(cells.join(""));
}
console.log(paint(chalk, theme.fills.success).bold(" Done "));
