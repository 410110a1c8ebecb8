// Runs a Python script's main() in the same Pyodide that browsers will get: node compile.mjs WORK SCRIPT LEVEL
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [work, script, level] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(work, "runtime", "pyodide.mjs")));
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/work", work);
  await pyodide.runPythonAsync(`${readFileSync(script, "utf-8")}\nawait main(${level})`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
