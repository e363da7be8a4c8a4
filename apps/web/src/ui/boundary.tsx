import { Component, type ReactNode, Suspense } from "react";
import { ErrorState, Loading } from "./feedback.tsx";

/** Keeps one view's loading, or its failure, from taking down the rest of the workbench. */
export class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (this.state.error) return <ErrorState error={this.state.error} onRetry={() => location.reload()} />;
    return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
  }
}
