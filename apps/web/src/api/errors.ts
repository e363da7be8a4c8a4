import type { ApiErrorBody, CommonErrorCode } from "@howdah/protocol/api-error";
import { defineStrings, type Lookup } from "../i18n/define-strings.ts";

const commonErrors = defineStrings<Record<CommonErrorCode | "unreachable" | "sign-in-link-invalid", string>>(
  {
    unreachable: "The server cannot be reached. Check your connection and try again.",
    "signed-out": "You are signed out. Sign in again.",
    "sign-in-link-invalid": "This link has been used already, or is too old.",
    "first-password": "Replace the password that you were given first, on Howdah's front page.",
    forbidden: "Your role does not allow this.",
    "visit-read-only": "You can read and run a student's work, but not change it.",
    "wrong-host": "The server does not answer to this address. Use the one in your sign-in link.",
    "wrong-origin": "The server refused a request that came from another site.",
    "not-found": "This does not exist, or not any more.",
    "invalid-request": "The server could not accept the request: {{reason}}",
    "request-too-large": "This is too large to send to the server.",
    "too-many-requests": "Too many requests at once. Wait a moment and try again.",
    "request-rate": "You have sent over {{limit, number}} requests in a minute. Try again in {{seconds}} s.",
    "disk-full": "The server's disk is full. Tell the person who runs it.",
    "internal-error": "The server ran into a fault of its own. Its log has the details.",
  },
  {
    unreachable: "無法連上伺服器。請檢查網路連線後再試一次。",
    "signed-out": "你已登出，請重新登入。",
    "sign-in-link-invalid": "這個連結已經使用過，或已過期。",
    "first-password": "請先到 Howdah 首頁更換你拿到的密碼。",
    forbidden: "你的身分無法執行這個動作。",
    "visit-read-only": "你可以檢視與執行學生的程式，但不能修改。",
    "wrong-host": "伺服器不接受這個網址。請使用登入連結中的網址。",
    "wrong-origin": "伺服器拒絕了來自其他網站的請求。",
    "not-found": "這個項目不存在，或已被移除。",
    "invalid-request": "伺服器無法接受這個請求：{{reason}}",
    "request-too-large": "內容太大，無法傳送到伺服器。",
    "too-many-requests": "請求太頻繁，請稍候再試。",
    "request-rate": "你在一分鐘內送出超過 {{limit, number}} 個請求，請於 {{seconds}} 秒後再試。",
    "disk-full": "伺服器的磁碟已滿，請通知管理者。",
    "internal-error": "伺服器發生內部錯誤，詳情請見伺服器的記錄。",
  },
);

let explanations: Lookup[] = [commonErrors];

export function explainErrorsWith(featureErrors: Lookup[]): void {
  explanations = [...featureErrors, commonErrors];
}

/** Its `message` is in the user's language. `status` is 0 when no HTTP reply came. */
export class RequestError extends Error {
  readonly status: number;
  readonly code: string;
  readonly details: Record<string, string | number>;

  constructor(status: number, { code, message, details }: ApiErrorBody) {
    super(explanations.map((strings) => strings.lookUp(code, details)).find(Boolean) ?? message);
    this.status = status;
    this.code = code;
    this.details = details;
  }
}

export function unreachable(): RequestError {
  return new RequestError(0, { code: "unreachable", message: "", details: {} });
}

export function visitReadOnly(): RequestError {
  return new RequestError(0, { code: "visit-read-only", message: "", details: {} });
}

export function hasCode(error: unknown, code: string): error is RequestError {
  return error instanceof RequestError && error.code === code;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
