import { COURSE_FOLDER } from "@howdah/course";
import { openDataFolder } from "@howdah/storage";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import type { FastifyInstance } from "fastify";
import { onTestFinished } from "vitest";
import { findOwner, insertUser } from "../accounts/users.ts";
import { type AppOptions, createApp } from "../app.ts";
import type { FeatureContext } from "../feature.ts";
import { webAppPath } from "../installation.ts";
import {
  addClass,
  signedInAs,
  type TestClass,
  type TestClassOptions,
  type UserClient,
} from "./test-class.ts";

export type { UserClient };

export interface TestServer extends FeatureContext {
  readonly url: string;
  readonly owner: UserClient;
  /** What the server has logged, a JSON line each. */
  readonly logLines: string[];
  /** Makes another user, signed in. */
  addUser(name: string): Promise<UserClient>;
  addClass(options?: TestClassOptions): Promise<TestClass>;
  close(): Promise<void>;
}

interface TestServerOptions extends Pick<AppOptions, "limits" | "publicUrl" | "trustedProxies" | "logLevel"> {
  /** A stopped server's `folder.path`, to start it again. */
  readonly dataPath?: string;
  readonly webAppPath?: string;
  /** Adds routes, topics and hooks of the test's own. */
  readonly extend?: (context: FeatureContext, server: FastifyInstance) => void;
}

/** The real app on a free loopback port, closed when the test ends. */
export async function startTestServer(options: TestServerOptions = {}): Promise<TestServer> {
  const folder = openDataFolder(options.dataPath ?? temporaryPath());
  const logLines: string[] = [];
  const { server, context } = await createApp({
    ...options,
    folder,
    webAppPath: options.webAppPath ?? webAppPath,
    coursePath: COURSE_FOLDER,
    hostNames: ["howdah.test"],
    logStream: { write: (line) => logLines.push(line) },
  });
  const close = async (): Promise<void> => {
    await server.close();
    await folder.close();
  };
  onTestFinished(close);
  options.extend?.(context, server);
  const url = await server.listen({ host: "127.0.0.1", port: 0 });

  return {
    ...context,
    url,
    owner: await signedInAs({ folder, url }, findOwner(folder)),
    logLines,
    addUser: (name) => signedInAs({ folder, url }, insertUser(folder, name)),
    addClass: (classOptions) => addClass({ folder, url }, classOptions),
    close,
  };
}
