import { defineStrings } from "../../i18n/define-strings.ts";

export const t = defineStrings(
  {
    visiting: "The work of {{name}}.",
    hint: "You can read and run it. What a run writes goes to a scratch copy that only you see.",
    inScratch: "You now see your scratch copy of the files. The student's own are unchanged.",
    notYourStudent: "This student is in none of the classes that you teach",
    ownWork: "Go to your own work",
    discard: "Back to the student's files",
  },
  {
    visiting: "{{name}} 的工作區。",
    hint: "你可以檢視與執行。執行時寫入的內容會放在只有你看得到的暫存副本。",
    inScratch: "你現在看到的是檔案的暫存副本，學生自己的檔案沒有改變。",
    notYourStudent: "這位學生不在你任教的班級中",
    ownWork: "回到自己的工作區",
    discard: "回到學生的檔案",
  },
);
