import { defineStrings } from "../../../i18n/define-strings.ts";

export const t = defineStrings(
  {
    quotas: "What each student may use",
    quotasHint: "A day ends at midnight in the class's time zone. A change takes effect at once.",
    maxBytes: "HDFS space, in MB",
    maxEntries: "HDFS files and folders",
    maxCpuMinutesPerDay: "Minutes of CPU time a day",
    maxRunsPerDay: "Runs a day",
    range: "Give a whole number from 0 to {{max, number}}.",
    save: "Save",
    saved: "The settings are saved.",
    delete: "Delete the class",
    deleteTitle: "Delete {{name}}?",
    deleteHint:
      "Its labs, submissions and marks, and the data sets that only it has, are deleted for good: export the marks first. Students keep their projects and files.",
    typeName: "To confirm, type the class's name",
    otherName: "That is not this class's name.",
  },
  {
    quotas: "每位學生的用量上限",
    quotasHint: "每日用量在班級時區的午夜重新計算。變更會立即生效。",
    maxBytes: "HDFS 空間（MB）",
    maxEntries: "HDFS 檔案與資料夾數",
    maxCpuMinutesPerDay: "每日 CPU 時間（分鐘）",
    maxRunsPerDay: "每日執行次數",
    range: "請輸入 0 到 {{max, number}} 的整數。",
    save: "儲存",
    saved: "設定已儲存。",
    delete: "刪除班級",
    deleteTitle: "要刪除「{{name}}」嗎？",
    deleteHint:
      "班級的實驗、繳交紀錄、成績，以及只有這個班級使用的資料集都會永久刪除，請先匯出成績。學生的專案與檔案會保留。",
    typeName: "請輸入班級名稱以確認",
    otherName: "這不是這個班級的名稱。",
  },
);
