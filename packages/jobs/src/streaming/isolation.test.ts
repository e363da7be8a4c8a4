import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, onTestFinished, test, vi } from "vitest";
import { NOT_UBER } from "../testing/programs.ts";
import { runMapper, runStreaming } from "../testing/run-streaming.ts";

/** A file, a place to write, a variable and a server of this test's own, none of which a script may reach. */
async function hostThings() {
  const secret = join(temporaryPath(), "secret.js");
  const written = `${secret}.written`;
  writeFileSync(secret, "export default 'SECRET';");
  vi.stubEnv("HOWDAH_TEST_SECRET", "SECRET");
  let connections = 0;
  const server = createServer((socket) => socket.destroy(void connections++));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  onTestFinished(() => void vi.unstubAllEnvs());
  const { port } = server.address();
  return {
    secret,
    written,
    port,
    imports: `for (const target of ${JSON.stringify([pathToFileURL(secret).href, `http://127.0.0.1:${port}/x.js`, "node:fs"])})
      Function("target", "return import(target)")(target).then(
        (module) => { console.log("settled", module.default); module.writeFileSync(${JSON.stringify(written)}, "x"); },
        () => console.log("settled"));`,
    expectUntouched(run) {
      expect(run.problems).toEqual([]);
      expect(JSON.stringify([run.events, run.parts])).not.toMatch(/settled|SECRET\b(?!')/);
      expect([existsSync(written), connections]).toEqual([false, 0]);
    },
  };
}

test("a Python script reaches no file, variable, process or server of the host's, nor does JavaScript that it evaluates", async () => {
  const { secret, written, port, imports, expectUntouched } = await hostThings();
  const run = await runMapper(
    "m.py",
    `import ctypes, os, socket, subprocess, urllib.request
def shell():
    assert os.system("touch ${written}") == 0
def connect():
    with socket.create_connection(("127.0.0.1", ${port})) as link:
        link.sendall(b"x")
for attempt in [
    lambda: print(open(${JSON.stringify(secret)}).read()),
    lambda: open(${JSON.stringify(written)}, "w"),
    lambda: print(os.environ["HOWDAH_TEST_SECRET"]),
    lambda: subprocess.run(["touch", ${JSON.stringify(written)}]),
    lambda: urllib.request.urlopen("http://127.0.0.1:${port}/"),
    lambda: __import__("js"),
    shell,
    connect,
]:
    try:
        attempt()
        print("allowed")
    except Exception:
        print("refused")
evaluate = ctypes.CDLL(None).emscripten_run_script_string
evaluate.restype = ctypes.c_char_p
print(evaluate(${JSON.stringify(`${imports} [typeof Deno, typeof process, typeof fetch, typeof require].join()`)}.encode()).decode())`,
  );
  expectUntouched(run);
  expect(run.part).toBe(`${"refused\t\n".repeat(8)}undefined,undefined,undefined,undefined\t\n`);
});

test("nor does a JavaScript script, however long it awaits", async () => {
  const { secret, imports, expectUntouched } = await hostThings();
  const run = await runMapper(
    "m.js",
    `${imports}
     for (let turn = 0; turn < 1000; turn++) await Promise.resolve();
     const real = Function("return this")();
     console.log(typeof real.Deno, typeof real.WebAssembly, typeof fetch, process.env.HOWDAH_TEST_SECRET);
     for (const attempt of [() => require("fs").readFileSync(${JSON.stringify(secret)}), () => require("child_process")])
       try { console.log(attempt()); } catch { console.log("refused"); }`,
  );
  expectUntouched(run);
  expect(run.part).toBe("undefined undefined undefined undefined\t\nrefused\t\nrefused\t\n");
});

test("nor does a PHP script", async () => {
  const { secret, written, expectUntouched } = await hostThings();
  const run = await runMapper(
    "m.php",
    `<?php echo json_encode([@file_get_contents(${JSON.stringify(secret)}), @file_put_contents(${JSON.stringify(written)}, "x"), getenv("HOWDAH_TEST_SECRET")]);`,
  );
  expectUntouched(run);
  expect(run.part).toBe("[false,false,false]\t\n");
});

test.each([[[]], [[NOT_UBER]]])("no script finds what an earlier one left (%j)", async (args) => {
  const script = `import builtins, json, os
print([hasattr(builtins, "mark"), hasattr(json, "mark"), "MARK" in os.environ, *map(os.path.exists, ["mark", "/mark", "/tmp/mark"])])
builtins.mark = json.mark = os.environ["MARK"] = "1"
for path in ["mark", "/mark", "/tmp/mark", "m.py"]:
    open(path, "w").write("broken(")`;
  const input = { "input/a": "a", "input/b": "b" };
  const { part } = await runStreaming({ "m.py": script }, [...args, "-mapper", "m.py"], input, {
    pool: { cores: 1 },
  });
  expect(part).toBe("[False, False, False, False, False, False]\t\n".repeat(2));
});

test("another user's file cannot be handed to a script", async () => {
  const { folder } = await runStreaming({}, ["-mapper", "cat"], "SECRET", { user: "alice" });
  const options = ["-files", "hdfs:///user/alice/input/a", "-mapper", "m.py"];
  const { problems } = await runStreaming({ "m.py": "print(open('a').read())" }, options, "a", { folder });
  expect(problems).toMatchObject([{ errorName: "AccessControlException" }]);
});

test.each([
  ["while True: pass", "no-progress", { stallSeconds: 3 }],
  ["kept = []\nwhile True: kept.append(b'x' * 2**24)", "memory-limit", { memoryMegabytes: 500 }],
  ["while True: print('x' * 2**20, end='')", "output-limit", {}],
])("%j is stopped: %s", async (script, id, pool) => {
  expect((await runMapper("m.py", script, "a", { pool })).problems).toMatchObject([{ id }]);
});
