// Prints what mmd-parser finds in each PMX or VMD file, one line of tab-separated values for each.
const fs = require("fs");
const { Parser } = require("mmd-parser");

for (const path of process.argv.slice(2)) {
  const bytes = new Uint8Array(fs.readFileSync(path)).buffer;
  if (path.endsWith(".pmx")) {
    const m = new Parser().parsePmx(bytes, false);
    const parts = [m.vertices, m.faces, m.materials, m.bones, m.morphs, m.rigidBodies, m.constraints];
    console.log([...parts.map((part) => part.length), m.bones.at(-1).name, m.constraints.at(-1)?.name ?? ""].join("\t"));
  } else {
    const m = new Parser().parseVmd(bytes, false);
    const frames = m.motions.reduce((sum, key) => sum + key.frameNum, 0);
    console.log([m.motions.length, m.morphs.length, m.cameras.length, frames].join("\t"));
  }
}
