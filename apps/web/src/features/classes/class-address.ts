import { getSharedUrls } from "@howdah/protocol/classes";
import { useQuery } from "@tanstack/react-query";
import { call } from "../../api/client.ts";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Where students open Howdah. Empty if no other machine can, and undefined until that is known. */
export function useClassAddresses(): string[] | undefined {
  const isOnServer = LOOPBACK.test(location.hostname);
  const { data } = useQuery({
    queryKey: ["shared-urls"],
    queryFn: () => call(getSharedUrls, {}),
    enabled: isOnServer,
  });
  return isOnServer ? data?.filter((url) => !LOOPBACK.test(new URL(url).hostname)) : [location.origin];
}
