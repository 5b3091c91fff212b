// What a real spreadsheet program makes of a file.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** Commas and UTF-8, quotes round every text and no number, values unformatted, and every sheet. */
const AS_CSV = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true,true,false,false,false,-1";

/** Each sheet of a workbook by its name, as the CSV that LibreOffice saves of it. */
export function sheetsOf(workbook) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-office-"));
  try {
    copyFileSync(workbook, join(folder, "night.xlsx"));
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
    execFileSync("soffice", [profile, "--headless", "--convert-to", AS_CSV, "night.xlsx"], {
      cwd: folder,
      stdio: "pipe",
    });
    const saved = readdirSync(folder).flatMap((file) => {
      const name = file.match(/^night-(.+)\.csv$/)?.[1];
      return name ? [[name, readFileSync(join(folder, file), "utf8")]] : [];
    });
    return Object.fromEntries(saved);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
