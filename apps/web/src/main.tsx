import "./ui/index.css";
import { type Account, getMe, signIn, signInPagePath } from "@howdah/protocol/accounts";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { call } from "./api/client.ts";
import { errorMessage, explainErrorsWith, hasCode } from "./api/errors.ts";
import { useSession } from "./api/session.ts";
import { isVisit } from "./api/visit.ts";
import { App } from "./app.tsx";
import { accounts } from "./features/accounts/index.ts";
import { FirstPasswordPage } from "./features/accounts/password-forms.tsx";
import { board } from "./features/board/index.ts";
import { classes } from "./features/classes/index.ts";
import { coach } from "./features/coach/index.ts";
import { editor } from "./features/editor/index.ts";
import { hdfs } from "./features/hdfs/index.ts";
import { labs } from "./features/labs/index.ts";
import { locations } from "./features/locations/index.ts";
import { preview } from "./features/preview/index.ts";
import { projects } from "./features/projects/index.ts";
import { runs } from "./features/runs/index.ts";
import { search } from "./features/search/index.ts";
import { steps } from "./features/steps/index.ts";
import { terminal } from "./features/terminal/index.ts";
import { trace } from "./features/trace/index.ts";
import { viewer } from "./features/viewer/index.ts";
import { visits } from "./features/visits/index.ts";
import { NoVisit } from "./features/visits/no-visit.tsx";
import { ErrorState } from "./ui/feedback.tsx";
import { startWorkbench, Workbench } from "./workbench/workbench.tsx";

// Panels, menus and status items appear in this order.
const workspaceFeatures = [
  runs,
  locations,
  coach,
  projects,
  hdfs,
  viewer,
  preview,
  steps,
  editor,
  terminal,
  search,
  trace,
];
/** What is the user's own, and no part of the workbench that their staff visit. */
const personalFeatures = [labs, board, classes, accounts];
const features = [...workspaceFeatures, ...(isVisit() ? [visits] : personalFeatures)];

async function identify(): Promise<Account> {
  if (location.pathname !== signInPagePath) return call(getMe, {});
  const token = location.hash.slice(1);
  history.replaceState(null, "", "/");
  try {
    return await call(signIn, { body: { token } });
  } catch (error) {
    // Someone who clicks their link a second time is still signed in by the first.
    useSession.setState({ signInError: errorMessage(error) });
    return call(getMe, {});
  }
}

async function start(): Promise<ReactNode> {
  explainErrorsWith([...workspaceFeatures, ...personalFeatures].flatMap(({ errors }) => errors ?? []));
  try {
    const user = await identify();
    useSession.setState({ user });
    if (user.password === "first" && !isVisit()) return <FirstPasswordPage />;
    startWorkbench(features);
    return <Workbench features={features} />;
  } catch (error) {
    if (isVisit() && hasCode(error, "not-found")) return <NoVisit />;
    return <ErrorState error={error} onRetry={() => location.reload()} />;
  }
}

void start().then((page) => createRoot(document.getElementById("root")!).render(<App>{page}</App>));
