import { defineStrings } from "../../../i18n/define-strings.ts";

export const t = defineStrings(
  {
    code: "Code",
    task: "Task",
    input: "Input",
    record: "Record",
    key: "Key",
    offset: "byte {{offset, number}}",
    copyAndRun: "Copy it from Built-in and run again",
    trashAndRun: "Move it to the trash and run again",
    notOutputTitle: "Move {{path}} to the trash?",
    notOutput:
      "It has no _SUCCESS file, so it does not look like a job's output. If it holds your input, change the arguments instead.",
    pickEncoding: "Pick its encoding",
    typeErrors_one: "The editor found {{count, number}} type error. It did not stop the run.",
    typeErrors_other: "The editor found {{count, number}} type errors. They did not stop the run.",
  },
  {
    code: "程式碼",
    task: "任務",
    input: "輸入",
    record: "記錄",
    key: "鍵",
    offset: "位移 {{offset, number}} 位元組",
    copyAndRun: "從內建位置複製過來，再執行一次",
    trashAndRun: "移到垃圾桶並重新執行",
    notOutputTitle: "要將 {{path}} 移到垃圾桶嗎？",
    notOutput: "裡面沒有 _SUCCESS 檔案，看起來不像是工作的輸出。如果它存放的是你的輸入資料，請改為修改引數。",
    pickEncoding: "選擇編碼",
    typeErrors_other: "編輯器發現 {{count, number}} 個型別錯誤，但不會因此阻止執行。",
  },
);
