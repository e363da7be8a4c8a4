import { defineStrings } from "../../i18n/define-strings.ts";

export const t = defineStrings(
  {
    title: "Preview",
    noProgram: "No program to preview",
    noProgramHint: "Open a file that exports main, or map and reduce.",
    noJob: "The program starts no job",
    noJobHint: "Once it does, you will see here what map and reduce make of the first lines of the input.",
    job: "Job {{number}} {{name}}",
    moreJobs: "The program starts more jobs. A preview runs the first {{count}}.",
    mapHint: "on the first {{count}} records of the first files",
    reduceHint: "on those records alone",
    combinedHint: "on those records alone, after the combiner",
    mapOnly: "is skipped: the job has no reducers",
    noInput: "No record was read. A preview passes over empty files, and large ones that are read whole.",
    writes: "writes",
    nothing: "nothing",
    stoppedHere: "stopped here",
    printed: "Printed",
    old: "Below is the last version that compiled.",
    endlessLoop:
      "This loop was still going after {{seconds}} s, so the preview stopped it. Does it ever end?",
    tooSlow:
      "The program needed more than {{seconds}} s, so the preview stopped it. A run has no such limit.",
  },
  {
    title: "預覽",
    noProgram: "沒有可預覽的程式",
    noProgramHint: "請開啟有匯出 main，或匯出 map 與 reduce 的檔案。",
    noJob: "程式沒有啟動任何工作",
    noJobHint: "啟動工作之後，這裡會顯示 map 與 reduce 如何處理輸入的前幾行。",
    job: "工作 {{number}} {{name}}",
    moreJobs: "程式還會啟動更多工作，預覽只執行前 {{count}} 個。",
    mapHint: "處理前幾個檔案的前 {{count}} 筆記錄",
    reduceHint: "只處理這些記錄",
    combinedHint: "只處理這些記錄（已經過 combiner）",
    mapOnly: "已略過：這個工作沒有 reducer",
    noInput: "沒有讀到任何記錄。預覽會略過空檔案，以及需要整個讀入的大型檔案。",
    writes: "寫出",
    nothing: "沒有寫出",
    stoppedHere: "停在這裡",
    printed: "印出的內容",
    old: "下方是最後一次能編譯的版本。",
    endlessLoop: "這個迴圈過了 {{seconds}} 秒仍未結束，預覽已將它停止。它會有結束的時候嗎？",
    tooSlow: "程式需要超過 {{seconds}} 秒，預覽已將它停止。正式執行沒有這項限制。",
  },
);

export const errors = defineStrings(
  { "preview-replaced": "A preview in another of your windows has taken this one's place." },
  { "preview-replaced": "你在另一個視窗的預覽取代了這一個。" },
);
