// Validation baseline: parses theme files and checks the 40 checked pairs of each mode, nothing more.
//   node validate.mjs FOLDER          check the themes in FOLDER
//   node validate.mjs FOLDER COUNT    write COUNT themes there first; every tenth is unreadable
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const surfaces = ["background", "surface", "surfaceRaised"];
const tones = ["primary", "accent", "success", "warning", "error", "info"];
const label = (fill) => `on${fill[0].toUpperCase()}${fill.slice(1)}`;
const onSurfaces = (inks, least) => inks.flatMap((fg) => surfaces.map((bg) => [fg, bg, least]));
const pairs = [
  ...onSurfaces(["text", "textMuted", "link", ...tones.map((tone) => `${tone}Text`)], 4.5),
  ...onSurfaces(["borderStrong", "focus"], 3),
  ...[...tones, "selection"].map((fill) => [label(fill), fill, 4.5]),
];

// Each role as [light, dark].
const model = {
  background: [0xfafafa, 0x101014], surface: [0xf0f0f2, 0x1a1a20], surfaceRaised: [0xe6e6ea, 0x26262e],
  text: [0x18181c, 0xf0f0f4], textMuted: [0x50505a, 0xb0b0ba], textDisabled: [0xa0a0a8, 0x60606a],
  border: [0xc8c8d0, 0x3c3c46], borderStrong: [0x686872, 0x8c8c96], focus: [0x1c50b8, 0x84b0f8],
  link: [0x1c50b8, 0x84b0f8], selection: [0xb8d0f4, 0x284070], onSelection: [0x18181c, 0xf0f0f4],
  shadow: [0xb0b0b8, 0x060606], scrim: [0xd0d0d6, 0x080808],
};
const fills = [[0x1c50b8, 0x84b0f8], [0x7030a8, 0xc8a0f4], [0x0a6048, 0x58d8b0],
               [0x785008, 0xf4d058], [0x8c0820, 0xf88088], [0x08588c, 0x70c8f4]];
tones.forEach((tone, i) => {
  model[tone] = model[`${tone}Text`] = fills[i];
  model[label(tone)] = model.background;
});

function generate(folder, count) {
  let seed = 1;
  const jitter = () => ((seed = (seed * 48271) % 2147483647) % 11) - 5;
  const near = (rgb) =>
    "#" + [16, 8, 0].map((shift) => (((rgb >> shift) & 255) + jitter()).toString(16).padStart(2, "0")).join("");
  const mode = (i) => Object.fromEntries(Object.entries(model).map(([role, both]) => [role, near(both[i])]));
  mkdirSync(folder, { recursive: true });
  for (let i = 0; i < count; i++) {
    const theme = { id: `tenant-${i}`, name: `Tenant ${i}`, light: mode(0), dark: mode(1) };
    if (i % 10 === 9) theme.light.textMuted = near(0x909098);
    writeFileSync(join(folder, `${theme.id}.json`), JSON.stringify(theme, null, 2));
  }
}

const linear = Array.from({ length: 256 }, (_, i) => i / 255).map((c) =>
  c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4,
);

function luminance(hex) {
  const rgb = parseInt(hex.slice(1), 16);
  return 0.2126 * linear[rgb >> 16] + 0.7152 * linear[(rgb >> 8) & 255] + 0.0722 * linear[rgb & 255];
}

function passes(colors) {
  return pairs.every(([fg, bg, least]) => {
    const a = luminance(colors[fg]) + 0.05;
    const b = luminance(colors[bg]) + 0.05;
    return Math.max(a, b) / Math.min(a, b) >= least;
  });
}

const [folder, count] = process.argv.slice(2);
if (count) generate(folder, Number(count));
const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
const refused = files.filter((file) => {
  const theme = JSON.parse(readFileSync(join(folder, file), "utf8"));
  return !(passes(theme.light) && passes(theme.dark));
});
console.log(`${files.length} themes, ${refused.length} refused`);
process.exitCode = refused.length ? 1 : 0;
