import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DownloadError, fetchCorpus } from "../../src/index.js";
import { jsonLines, localServer, SAMPLE, scratch } from "../helpers.js";

const CONTENT = jsonLines(SAMPLE);
const corpus = (checksum = { sha256: createHash("sha256").update(CONTENT).digest("hex") }) => ({
  name: "set",
  description: "",
  credit: "",
  address: "owner/repository/commit/set.jsonl",
  checksum,
});

test("a corpus is downloaded once, with progress, after a passing failure", async () => {
  const paths = [];
  const mirror = await localServer((request, response) => {
    response.statusCode = paths.push(request.url) === 1 ? 503 : 200;
    response.end(CONTENT);
  });
  const [output, progress] = [scratch().path("set.jsonl"), []];
  const options = { mirror, output, onProgress: (each) => progress.push(each) };
  expect(await fetchCorpus(corpus(), options)).toEqual({ file: output, downloaded: true });
  expect(await fetchCorpus(corpus(), options)).toEqual({ file: output, downloaded: false });
  expect(readFileSync(output, "utf8")).toBe(CONTENT);
  expect(paths).toEqual(Array(2).fill("/owner/repository/commit/set.jsonl"));
  expect(progress.at(-1)).toMatchObject({ done: Buffer.byteLength(CONTENT), total: Buffer.byteLength(CONTENT) });
});

test("a git blob id serves as a checksum", async () => {
  const mirror = await localServer((_, response) => response.end("hello\n"));
  const pinned = corpus({ gitBlob: "ce013625030ba8dba906f756967f9e9ca394464a" });
  expect(await fetchCorpus(pinned, { mirror, output: scratch().path("a") })).toMatchObject({ downloaded: true });
});

test.each([
  ["other bytes", (response) => response.end("other"), /checksum/],
  ["a missing file", (response) => response.writeHead(404).end(), /404/],
  ["a broken connection", (response) => response.write("half", () => response.destroy()), /cannot download/],
])("%s saves nothing", async (_, reply, message) => {
  const mirror = await localServer((_, response) => reply(response));
  const output = scratch().path("set.jsonl");
  const error = await fetchCorpus(corpus(), { mirror, output }).catch((caught) => caught);
  expect(error).toBeInstanceOf(DownloadError);
  expect(error.message).toMatch(message);
  expect(existsSync(output)).toBe(false);
});

test("a fetched corpus is known by its name, and one not yet fetched says how to get it", () => {
  const { qmwp, write, folder } = scratch();
  const env = { ...process.env, QMWP_CORPORA: folder };
  expect(qmwp(["augment", "math23k"], { env }).stderr).toContain("qmwp corpora fetch math23k");
  write("math23k.json", CONTENT);
  expect(qmwp(["augment", "math23k"], { env }).stdout).toContain("Wrote augmented/math23k.q.jsonl");
});
