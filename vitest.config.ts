import { defineConfig } from "vitest/config";

export default defineConfig({
  // Some tests run the built command many times; none of them measures speed.
  test: { include: ["test/**/*.test.ts"], setupFiles: ["test/setup.ts"], testTimeout: 120_000 },
});
