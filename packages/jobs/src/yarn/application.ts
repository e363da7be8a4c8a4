import type { ClusterClient, ClusterRequest } from "@howdah/hdfs/cluster/cluster-client";
import { ClusterError, RemoteError } from "@howdah/hdfs/cluster/cluster-error";
import { hadoopJobId } from "./job-folder.ts";
import { type AttemptPlace, attemptEnding } from "./messages.ts";

export interface ApplicationState {
  readonly state: string;
  /** `UNDEFINED` until it has ended. */
  readonly finalStatus: "UNDEFINED" | "SUCCEEDED" | "FAILED" | "KILLED";
  readonly diagnostics?: string;
}

export interface HadoopTask {
  readonly id: string;
  readonly state: string;
  readonly successfulAttempt?: string;
}

export interface HadoopAttempt {
  readonly id: string;
  readonly state: string;
  readonly status?: string;
  readonly diagnostics?: string;
  /** 0 until it has a container. */
  readonly startTime: number | string;
  readonly elapsedTime: number | string;
}

/** The application master tells of a job's tasks while it runs, and the history server afterwards. */
export type Witness = "master" | "history";

type Request = Omit<ClusterRequest, "user">;
const APPS = "/ws/v1/cluster/apps";

/** Some of Hadoop's versions write a list of one as that one, and an empty list as nothing. */
function listOf<Item>(list: Item | Item[] | undefined): Item[] {
  return list === undefined ? [] : ([list].flat() as Item[]);
}

/** One MapReduce application, through the REST APIs of YARN and of MapReduce. */
export class Application {
  constructor(
    private readonly client: ClusterClient,
    private readonly user: string,
    readonly id: string,
  ) {}

  /** This only takes a number. Nothing exists under it until `submit`. */
  static async reserve(client: ClusterClient, user: string): Promise<Application> {
    const service = "resourceManager";
    const answer = await client.json<unknown>({
      service,
      path: `${APPS}/new-application`,
      method: "POST",
      user,
    });
    const id = /application_\d+_\d+/.exec(JSON.stringify(answer ?? ""))?.[0];
    if (!id) throw new ClusterError("not-hadoop", client.partyOf(service));
    return new Application(client, user, id);
  }

  /** Submitting twice starts it once. */
  async submit(spec: unknown): Promise<void> {
    await this.ask({ service: "resourceManager", path: APPS, method: "POST", json: spec });
  }

  /** Undefined if the ResourceManager does not know it, as after a restart without recovery. */
  async state(signal: AbortSignal): Promise<ApplicationState | undefined> {
    const service = "resourceManager";
    try {
      const answer = await this.ask<{ app?: ApplicationState }>({
        service,
        path: `${APPS}/${this.id}`,
        signal,
      });
      if (answer?.app) return answer.app;
    } catch (error) {
      if (error instanceof RemoteError && error.status === 404) return undefined;
      throw error;
    }
    throw new ClusterError("not-hadoop", this.client.partyOf(service));
  }

  async kill(signal: AbortSignal): Promise<void> {
    const path = `${APPS}/${this.id}/state` as const;
    await this.ask({ service: "resourceManager", path, method: "PUT", json: { state: "KILLED" }, signal });
  }

  async tasks(witness: Witness, signal: AbortSignal): Promise<HadoopTask[]> {
    type Answer = { tasks?: { task?: HadoopTask[] } };
    return listOf((await this.ask<Answer>({ ...this.inJob(witness, "tasks"), signal }))?.tasks?.task);
  }

  async attempts(witness: Witness, taskId: string, signal: AbortSignal): Promise<HadoopAttempt[]> {
    type Answer = { taskAttempts?: { taskAttempt?: HadoopAttempt[] } };
    const answer = await this.ask<Answer>({ ...this.inJob(witness, `tasks/${taskId}/attempts`), signal });
    return listOf(answer?.taskAttempts?.taskAttempt);
  }

  async killAttempt(place: AttemptPlace): Promise<void> {
    const name = `${this.id.replace("application_", "")}_${attemptEnding(place)}`;
    const path = `tasks/task_${name.replace(/_\d+$/, "")}/attempts/attempt_${name}/state`;
    await this.ask({ ...this.inJob("master", path), method: "PUT", json: { state: "KILLED" } });
  }

  private inJob(witness: Witness, rest: string): Request {
    const path = `mapreduce/jobs/${hadoopJobId(this.id)}/${rest}`;
    return witness === "master"
      ? { service: "resourceManager", path: `/proxy/${this.id}/ws/v1/${path}` }
      : { service: "historyServer", path: `/ws/v1/history/${path}` };
  }

  private ask<Body>(request: Request): Promise<Body | undefined> {
    return this.client.json({ ...request, user: this.user });
  }
}
