import { expect, test, vi } from "vitest";
import { testFolder } from "@/harness/unit/database";
import { warnOfMissingCompiler } from "@/scripts/install.mjs";

test("a missing compiler is named in one line, on the Node that needs one", () => {
  const said = vi.spyOn(console, "error").mockReturnValue();
  vi.stubEnv("PATH", testFolder());
  for (const node of ["20.19.0", "22.12.0", "24.1.0"]) warnOfMissingCompiler(node);
  vi.unstubAllEnvs();
  expect(said.mock.calls).toEqual([
    [
      expect.stringMatching(
        /^On Node 20.19.0 .* lacks Python, make, and a C\+\+ compiler. Use Node 22 or 24.*$/,
      ),
    ],
  ]);
});
