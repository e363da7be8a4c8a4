import { getRun, type JobFilter, type JobPage, listJobs, type RunSummary } from "@howdah/protocol/runs";
import {
  type InfiniteData,
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import { call, queryClient } from "../../api/client.ts";

export type ListedJob = JobPage["jobs"][number];

const JOBS_KEY = ["jobs"];

/** For what the run was asked to do. Its state is in its events. */
export function useRunSummary(runId: number): UseQueryResult<RunSummary> {
  return useQuery({
    queryKey: ["run", runId],
    queryFn: ({ signal }) => call(getRun, { params: { runId }, signal }),
  });
}

export function useJobs(filter: JobFilter, enabled: boolean): UseInfiniteQueryResult<InfiniteData<JobPage>> {
  return useInfiniteQuery({
    queryKey: [...JOBS_KEY, filter],
    queryFn: ({ pageParam, signal }) => call(listJobs, { query: { ...filter, after: pageParam }, signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ jobs, hasMore }) => (hasMore ? jobs.at(-1)!.id : undefined),
    placeholderData: keepPreviousData,
    enabled,
  });
}

export function refreshJobs(): void {
  void queryClient.invalidateQueries({ queryKey: JOBS_KEY });
}

export function findListedJob(jobId: string | undefined): ListedJob | undefined {
  return queryClient
    .getQueriesData<InfiniteData<JobPage>>({ queryKey: JOBS_KEY, type: "active" })
    .flatMap(([, data]) => data?.pages.flatMap(({ jobs }) => jobs) ?? [])
    .find(({ id }) => id === jobId);
}
