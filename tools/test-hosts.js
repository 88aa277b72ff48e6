// Packs the package, installs it in each of docs/examples/, and runs tests/hosts.
// Arguments go to Playwright: `npm run test:hosts -- reveal` runs one file.

import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { installNpmPackages, installWithApt, setUpBuild, setUpChromium } from "./setup.js";
import { attempt, fail, find, putFirstOnPath, root, run } from "./shell.js";

const built = join(root, "target", "hosts");
const tarball = join(built, "package.tgz");
const NO_FIREFOX = "No Firefox was found. Install Firefox, or set FIREFOX to its path.";

function setUpMkDocs() {
  const venv = join(root, "target", "mkdocs-venv");
  const bin = join(venv, process.platform === "win32" ? "Scripts" : "bin");
  const create = () => attempt(find("python3") ?? "python", ["-m", "venv", "--clear", venv]);
  // Debian's Python leaves a venv without pip behind, until python3-venv is installed.
  const hasPip = ["pip", "pip.exe"].some((pip) => existsSync(join(bin, pip)));
  if (!hasPip && !create() && !(installWithApt("python3-venv") && create())) {
    fail("MkDocs needs Python 3 with its venv module. On Debian or Ubuntu, install python3-venv.");
  }
  putFirstOnPath(bin);
  const quietly = ["--quiet", "--disable-pip-version-check"];
  run("python", [
    "-m",
    "pip",
    "install",
    ...quietly,
    "-r",
    "docs/examples/mkdocs/requirements.txt",
  ]);
}

/** Finds or installs a Firefox, and leaves its path in `FIREFOX`. Without one, its tests are skipped. */
function setUpFirefox() {
  const locate = () =>
    [find("firefox-esr"), find("firefox"), "/Applications/Firefox.app/Contents/MacOS/firefox"].find(
      (path) => path && existsSync(path),
    );
  if (!process.env.FIREFOX && !locate()) installWithApt("firefox-esr");
  process.env.FIREFOX ||= locate() ?? "";
  if (!process.env.FIREFOX && process.env.CI) fail(NO_FIREFOX);
}

/**
 * Copies an example as an author would, so that nothing is installed or built in docs/.
 * @param {string} host
 */
function copyExample(host) {
  const cwd = join(built, host);
  const filter = (/** @type {string} */ path) => !path.endsWith("node_modules");
  cpSync(join(root, "docs", "examples", host), cwd, { recursive: true, filter });
  return cwd;
}

/** @param {string} cwd */
function installPackageIn(cwd) {
  run("npm", ["install", "--include=dev", "--ignore-scripts", "--prefer-offline", tarball], {
    cwd,
  });
}

setUpBuild();
installNpmPackages(join(root, "tests", "hosts"));
await setUpChromium();
setUpFirefox();
setUpMkDocs();

rmSync(built, { recursive: true, force: true });
mkdirSync(built, { recursive: true });
// Packing must build dist/ by itself.
rmSync(join(root, "dist"), { recursive: true, force: true });
run("npm", ["pack", "--loglevel=warn", "--ignore-scripts=false", "--pack-destination", built]);
renameSync(join(built, readdirSync(built)[0]), tarball);

// Its test builds this one, once it knows the address to put in site_url.
cpSync(join(root, "dist", "n-queens.js"), join(copyExample("mkdocs"), "docs", "n-queens.js"));
installPackageIn(copyExample("reveal"));
const react = copyExample("react");
installPackageIn(react);
run("npm", ["run", "build"], { cwd: react });

run("playwright", ["test", "--config", "tests/hosts", ...process.argv.slice(2)]);
if (!process.env.FIREFOX) console.log(`\nThe Firefox tests were skipped. ${NO_FIREFOX}`);
