import { defineStrings } from "../i18n/define-strings.ts";

export const t = defineStrings(
  {
    ok: "OK",
    cancel: "Cancel",
    close: "Close",
    loading: "Loading…",
    retry: "Try again",
    failed: "Something went wrong",
  },
  { ok: "確定", cancel: "取消", close: "關閉", loading: "載入中…", retry: "再試一次", failed: "發生問題" },
);
