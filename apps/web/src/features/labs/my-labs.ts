import { type MyLab, myLabsTopic } from "@howdah/protocol/labs";
import { create } from "zustand";
import type { RequestError } from "../../api/errors.ts";
import { subscribe } from "../../api/socket.ts";
import { currentProjectId, useProjectId } from "../../workbench/documents.ts";

/** `labs` is undefined until the server has answered. */
export const useMyLabs = create((): { labs?: MyLab[]; error?: RequestError } => ({}));

export function followMyLabs(): void {
  subscribe(myLabsTopic, {
    params: () => ({}),
    onEvent: (labs) => useMyLabs.setState({ labs, error: undefined }),
    onError: (error) => useMyLabs.setState({ error }),
  });
}

export function findLab(labId: number): MyLab | undefined {
  return useMyLabs.getState().labs?.find(({ id }) => id === labId);
}

/** The lab whose project is open. */
export function currentLab(): MyLab | undefined {
  return useMyLabs.getState().labs?.find(({ projectId }) => projectId === currentProjectId());
}

export function useCurrentLab(): MyLab | undefined {
  const current = useProjectId();
  return useMyLabs(({ labs }) => labs?.find(({ projectId }) => projectId === current));
}

/** The next in the course. */
export function useNextLab(lab: MyLab): MyLab | undefined {
  return useMyLabs(({ labs = [] }) =>
    lab.inClass ? undefined : labs[labs.findIndex(({ id }) => id === lab.id) + 1],
  );
}
