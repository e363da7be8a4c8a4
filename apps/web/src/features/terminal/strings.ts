import { defineStrings } from "../../i18n/define-strings.ts";

export const t = defineStrings(
  {
    terminal: "Terminal",
    show: "Show the terminal",
    input: "Terminal input. Shift+Tab leaves the terminal.",
    tooMuchOutput: "There is too much output to read aloud. Move through the rows to read it.",
    welcome: "Commands here work on this project's files and on HDFS. Try hadoop fs -ls, or type help.",
    noProject: "No project is open",
    noProjectHint: "The terminal works on a project's files.",
    lost: "The connection was lost, so this command was cut off. A program that it started goes on: see Jobs.",
    offline: "There is no connection to the server. Try again when it is back.",
    tooLong: "A line can have at most {{count, number}} characters.",
  },
  {
    terminal: "終端機",
    show: "顯示終端機",
    input: "終端機輸入區。按 Shift+Tab 可離開終端機。",
    tooMuchOutput: "輸出太多，無法全部朗讀。請逐列瀏覽。",
    welcome: "這裡的指令可操作本專案的檔案和 HDFS。試試 hadoop fs -ls，或輸入 help。",
    noProject: "尚未開啟專案",
    noProjectHint: "終端機操作的是專案裡的檔案。",
    lost: "連線中斷，這個指令已被切斷。它啟動的程式會繼續執行，請到「工作」查看。",
    offline: "目前沒有連上伺服器，請等連線恢復後再試一次。",
    tooLong: "一行最多只能有 {{count, number}} 個字元。",
  },
);

export const errors = defineStrings(
  {
    "terminal-busy": "Your other terminals are already running {{most}} commands. Stop one, or wait for it.",
  },
  { "terminal-busy": "你的其他終端機已經在執行 {{most}} 個指令，請先中止其中一個，或等它結束。" },
);
