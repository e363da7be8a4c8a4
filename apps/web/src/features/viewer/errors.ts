import { defineStrings } from "../../i18n/define-strings.ts";

export const errors = defineStrings(
  {
    "wrong-encoding":
      "The line at byte {{offset, number}} of {{path}} is not {{encoding}} text. Pick another encoding.",
    "cannot-convert": "Only a text file can be converted.",
    "too-large-for-csv": "This has too many lines, or too long ones, for a spreadsheet. Download it as text.",
  },
  {
    "wrong-encoding":
      "{{path}} 中從第 {{offset, number}} 個位元組開始的那一行不是 {{encoding}} 文字。請選擇其他編碼。",
    "cannot-convert": "只有文字檔可以轉換編碼。",
    "too-large-for-csv": "行數太多或單行太長，試算表無法開啟。請改以文字檔下載。",
  },
);
