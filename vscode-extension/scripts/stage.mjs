// Copies what the .vsix ships from outside this folder: the server's archives and the licence.
import fs from "node:fs";

const { version } = JSON.parse(fs.readFileSync("package.json", "utf8"));
const built = fs.existsSync("../dist") ? fs.readdirSync("../dist") : [];
const sdist = `mlir_analyzer-${version}.tar.gz`;
if (!built.includes(sdist)) {
  throw new Error(`dist/${sdist} is missing: run "python -m build" in the repository's root`);
}

// Wheels are built from the sdist, so an older one is left over from other source.
const written = (archive) => fs.statSync(`../dist/${archive}`).mtimeMs;
const wheels = built.filter(
  (it) => it.startsWith(`mlir_analyzer-${version}-`) && it.endsWith(".whl") && written(it) >= written(sdist),
);

fs.rmSync("shipped", { recursive: true, force: true });
for (const archive of [sdist, ...wheels]) {
  fs.cpSync(`../dist/${archive}`, `shipped/${archive}`);
}
fs.cpSync("../LICENSE", "LICENSE");
