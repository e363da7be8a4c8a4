import type { User } from "@howdah/protocol/accounts";
import type { Role } from "@howdah/protocol/classes";
import type { DataFolder } from "@howdah/storage";
import { Tokens } from "../accounts/tokens.ts";
import { insertUser } from "../accounts/users.ts";
import { ClassService } from "../classes/class-service.ts";
import { ApiClient } from "./api-client.ts";

export type UserClient = ApiClient & { readonly user: User };

interface Server {
  readonly folder: DataFolder;
  readonly url: string;
}

export interface TestClassOptions {
  /** Their names. */
  readonly students?: readonly string[];
  readonly timeZone?: string;
}

export interface TestClass {
  readonly classId: number;
  readonly teacher: UserClient;
  readonly assistant: UserClient;
  readonly students: UserClient[];
}

/** Signs in by a link, which costs no password hash. */
export async function signedInAs({ folder, url }: Server, user: User): Promise<UserClient> {
  const client = Object.assign(new ApiClient(url), { user });
  await client.signIn(await new Tokens(folder, "link").issue(user));
  return client;
}

/** Class N has teacher-N, assistant-N and, unless they are named, the students sN01 and sN02. All are signed in. */
export async function addClass(server: Server, options: TestClassOptions = {}): Promise<TestClass> {
  const { folder } = server;
  const classes = new ClassService(folder);
  const number = folder.sql<number>("SELECT count(*) + 1 FROM classes").pluck().get()!;
  const teacher = insertUser(folder, `teacher-${number}`);
  folder.sql("UPDATE users SET is_teacher = 1 WHERE id = ?").run(teacher.id);
  const classId = await classes.create(teacher, `Class ${number}`, options.timeZone ?? "Asia/Taipei");
  function add(name: string, role: Role, fullName?: string): Promise<UserClient> {
    const user = insertUser(folder, name, fullName);
    classes.enrol(classId, user.id, role);
    return signedInAs(server, user);
  }
  const { students = [`s${number}01`, `s${number}02`] } = options;
  return {
    classId,
    teacher: await signedInAs(server, teacher),
    assistant: await add(`assistant-${number}`, "assistant"),
    students: await Promise.all(
      students.map((name, index) => add(name, "student", `學生${"甲乙丙丁"[index] ?? index + 1}`)),
    ),
  };
}
