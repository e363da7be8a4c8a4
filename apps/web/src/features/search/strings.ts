import { defineStrings } from "../../i18n/define-strings.ts";

export const t = defineStrings(
  {
    search: "Search",
    searchInFiles: "Search in files",
    searchHint: "Looks through every text file of the project.",
    matchCase: "Match case",
    regularExpression: "Regular expression",
    results: "Search results",
    noMatches: "No matches",
    matchCount_one: "{{count, number}} match",
    matchCount_other: "{{count, number}} matches",
    firstMatches: "The first {{count, number}} matches",
    badPattern: "This is not a valid regular expression.",
    tooSlow: "The search was stopped after {{seconds}} seconds. Try a simpler pattern.",
    searchFailed: "The search could not start. Check your connection.",
  },
  {
    search: "搜尋",
    searchInFiles: "在檔案中搜尋",
    searchHint: "搜尋專案中所有的文字檔。",
    matchCase: "大小寫須相符",
    regularExpression: "正規表示式",
    results: "搜尋結果",
    noMatches: "找不到符合的內容",
    matchCount_other: "{{count, number}} 筆結果",
    firstMatches: "前 {{count, number}} 筆結果",
    badPattern: "這不是有效的正規表示式。",
    tooSlow: "搜尋超過 {{seconds}} 秒，已經停止。請改用較簡單的寫法。",
    searchFailed: "無法開始搜尋。請檢查網路連線。",
  },
);
