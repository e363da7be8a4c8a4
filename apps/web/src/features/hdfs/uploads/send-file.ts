import { RequestError, unreachable } from "../../../api/errors.ts";

/** Not `fetch`, which tells nothing of an upload's progress. */
export function sendFile(
  url: string,
  file: Blob,
  signal: AbortSignal,
  onProgress: (sentBytes: number) => void,
): Promise<void> {
  const request = new XMLHttpRequest();
  const abort = (): void => request.abort();
  signal.addEventListener("abort", abort);
  return new Promise<void>((resolve, reject) => {
    request.open("PUT", url);
    request.setRequestHeader("content-type", "application/octet-stream");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded }) => onProgress(loaded);
    request.onloadend = () => {
      if (request.status === 200) resolve();
      else
        reject(request.response?.code ? new RequestError(request.status, request.response) : unreachable());
    };
    request.send(file);
  }).finally(() => signal.removeEventListener("abort", abort));
}
