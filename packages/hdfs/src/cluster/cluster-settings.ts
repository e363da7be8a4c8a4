/** The part of a location's settings that it takes to reach the cluster. */
export interface ClusterSettings {
  readonly name: string;
  readonly webHdfs: readonly string[];
  readonly hdfsUri: string;
  readonly resourceManager: readonly string[];
  readonly historyServer?: string | undefined;
  readonly userPrefix: string;
  readonly superuser?: string | undefined;
  readonly hostMap: Readonly<Record<string, string>>;
  readonly allowedHosts: readonly string[];
  readonly certificateAuthority?: string | undefined;
}

export type Service = "webHdfs" | "resourceManager" | "historyServer";

export function addressesOf(settings: ClusterSettings, service: Service): string[] {
  return [settings[service] ?? []].flat();
}
