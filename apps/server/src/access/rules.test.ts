import { once } from "node:events";
import { type Access, accessRules } from "@howdah/protocol/route";
import { ClientMessage, topic } from "@howdah/protocol/socket";
import { expect, test } from "vitest";
import { z } from "zod";
import { ApiClient } from "../testing/api-client.ts";
import { startTestServer, type TestServer } from "../testing/test-server.ts";
import { sampleOf } from "./testing/sample.ts";
import { declarations, isRoute } from "./testing/schema.ts";
import { tryOut } from "./testing/try-out.ts";

async function callersOf(server: TestServer) {
  const [own, other] = [await server.addClass(), await server.addClass()];
  const student = own.students[0]!;
  const callers = {
    "signed out": new ApiClient(server.url),
    owner: server.owner,
    teacher: own.teacher,
    assistant: own.assistant,
    student,
    "teacher of another class": other.teacher,
    "assistant of another class": other.assistant,
    "student of another class": other.students[0]!,
    "teacher on a visit": own.teacher.visiting(student.user.id),
    "assistant on a visit": own.assistant.visiting(student.user.id),
    "classmate trying a visit": own.students[1]!.visiting(student.user.id),
    "another teacher trying a visit": other.teacher.visiting(student.user.id),
    "owner trying a visit": server.owner.visiting(student.user.id),
  };
  return { classId: own.classId, callers };
}
type Caller = keyof Awaited<ReturnType<typeof callersOf>>["callers"];

const MEMBERS: Caller[] = ["teacher", "assistant", "student"];
const STAFF_ANYWHERE: Caller[] = [
  "owner",
  "teacher",
  "assistant",
  "teacher of another class",
  "assistant of another class",
];
const SIGNED_IN: Caller[] = [...STAFF_ANYWHERE, "student", "student of another class"];
const WITH_VISITORS: Caller[] = [...SIGNED_IN, "teacher on a visit", "assistant on a visit"];

/** Whom each rule lets in: where no class is named, and where the first class is. */
const ADMITTED: Record<Access, [Caller[], Caller[]]> = {
  anyone: [[...WITH_VISITORS, "signed out"], []],
  workspace: [WITH_VISITORS, MEMBERS],
  "signed-in": [SIGNED_IN, MEMBERS],
  staff: [STAFF_ANYWHERE, ["teacher", "assistant"]],
  teacher: [["owner", "teacher", "teacher of another class"], ["teacher"]],
  owner: [["owner"], ["owner"]],
};
const REFUSALS = ["signed-out", "forbidden", "not-found", "visit-read-only"];

test("every route and topic states a rule, and only signing in and the health check are open to anyone", () => {
  expect(declarations.filter(([, { access }]) => !accessRules.includes(access))).toEqual([]);
  const open = declarations.filter(([, { access }]) => access === "anyone").map(([name]) => name);
  expect(open.sort()).toEqual(["getHealth", "getSignInOptions", "signIn", "signInWithPassword", "signUp"]);
});

test("the server has the schema's routes and no others", async () => {
  const { url } = await startTestServer();
  const { paths } = (await (await fetch(`${url}/api/openapi.json`)).json()) as {
    paths: Record<string, object>;
  };
  const served = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`),
  );
  const declared = declarations.flatMap(([, each]) =>
    isRoute(each) ? `${each.method} /api${each.path}` : [],
  );
  expect(served.sort()).toEqual(declared.sort());
});

test("every route and topic lets in those whom its rule names, and nobody else", async () => {
  let stopsAfterTheRule = false;
  const server = await startTestServer({
    // What is let in must not go on to delete the class or sign the caller out.
    extend: (_, fastify) =>
      fastify.addHook("preParsing", async (request, reply) => {
        if (stopsAfterTheRule && !request.ws) await reply.send("let in");
      }),
  });
  const { classId, callers } = await callersOf(server);
  stopsAfterTheRule = true;

  for (const [name, declaration] of declarations) {
    const { params } = sampleOf(declaration, { classId }).input as { params?: object };
    const isInClass = params !== undefined && "classId" in params;
    // A topic that needs more than a class is refused as invalid, after its rule.
    const input = isRoute(declaration)
      ? { params, body: declaration.body && "" }
      : { params: isInClass ? { classId } : {} };
    const admitted: string[] = [];
    for (const [caller, client] of Object.entries(callers)) {
      const { refusal = "" } = await tryOut(client, declaration, input);
      if (!REFUSALS.includes(refusal)) admitted.push(caller);
    }
    expect.soft(admitted.sort(), name).toEqual(ADMITTED[declaration.access][Number(isInClass)]!.toSorted());
  }
  expect(server.logLines).toEqual([]);
});

test("no message on a socket reaches a subscription of another", async () => {
  const echo = topic({
    name: "echo",
    access: "workspace",
    params: z.object({}),
    event: z.string(),
    input: z.string(),
  });
  const server = await startTestServer({
    extend: ({ hub }) =>
      hub.serve(echo, ({ send, onInput, closed }) => {
        onInput(send);
        return send("ready").then(() => closed);
      }),
  });
  const { callers } = await callersOf(server);
  const own = await callers.student.subscribe(echo, {});
  await own.next();

  for (const caller of WITH_VISITORS) {
    const socket = await callers[caller].openSocket();
    for (const type of ClientMessage.options.map(({ shape }) => shape.type.value).reverse())
      socket.send(JSON.stringify({ type, id: 1, topic: echo.name, params: {}, data: caller }));
    socket.close();
    await once(socket, "close");
  }
  own.send("my own");
  expect(await own.next()).toBe("my own");
});
