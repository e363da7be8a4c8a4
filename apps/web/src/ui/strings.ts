import { defineStrings } from "../i18n/define-strings.ts";

export const t = defineStrings(
  {
    ok: "OK",
    cancel: "Cancel",
    close: "Close",
    loading: "Loading…",
    retry: "Try again",
    required: "Fill this in.",
    dateAndTime: "Give both a date that exists and a time, such as 23:59.",
    failed: "Something went wrong",
  },
  {
    ok: "確定",
    cancel: "取消",
    close: "關閉",
    loading: "載入中…",
    retry: "再試一次",
    required: "請填寫這個欄位。",
    dateAndTime: "請填入有效的日期，以及時間（例如 23:59）。",
    failed: "發生問題",
  },
);
