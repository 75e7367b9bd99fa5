// The same three files measure a figure's text, show it, and go into a PDF or a PNG.
import { fetchAll } from "./dom.js";

const FACES = [
  { file: "DejaVuSans.ttf", family: "DejaVu Sans", weight: "normal" },
  { file: "DejaVuSans-Bold.ttf", family: "DejaVu Sans", weight: "bold" },
  { file: "DejaVuSansMono.ttf", family: "DejaVu Sans Mono", weight: "normal" },
];

export const fontFiles = fetchAll(
  "fonts/",
  FACES.map(({ file }) => file),
);

export async function installFonts() {
  const files = await fontFiles;
  for (const { file, family, weight } of FACES) {
    document.fonts.add(new FontFace(family, files[file], { weight }));
  }
}
