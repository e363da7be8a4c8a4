import type { LabErrorCode } from "@howdah/protocol/labs";
import { defineStrings } from "../../i18n/define-strings.ts";

export const errors = defineStrings<Record<LabErrorCode, string>>(
  {
    "lab-file-missing": "The lab has no {{path}}.",
    "lab-file-invalid": "Correct {{path}}: {{reason}}",
    "lab-not-utf8": "{{path}} is not UTF-8 text. Save it again as UTF-8.",
    "lab-too-large":
      "The lab, or its answer to one input, is past the limit of {{files}} files and {{megabytes}} MB.",
    "lab-solution-fails": "The solution fails on {{input}}:\n{{reason}}",
    "lab-not-found": "This lab does not exist, or is not released.",
    "lab-not-started": "This lab has no project. Start it first.",
    "lab-has-submissions":
      "Students have submitted to this lab, so it cannot be deleted. Withdraw it instead.",
    "work-too-large":
      "What is marked may have at most {{files}} files and {{megabytes}} MB. Keep data in HDFS.",
    "too-many-labs": "A class can have at most {{limit}} labs.",
    "too-many-checks":
      "You have used your {{limit}} checks of this lab. You can still run your program and submit it.",
    "too-many-submissions": "You can submit to a lab at most {{limit}} times.",
  },
  {
    "lab-file-missing": "實驗中沒有 {{path}}。",
    "lab-file-invalid": "請修正 {{path}}：{{chineseReason}}",
    "lab-not-utf8": "{{path}} 不是 UTF-8 文字，請以 UTF-8 重新儲存。",
    "lab-too-large": "實驗本身或某份輸入的答案，超過了 {{files}} 個檔案與 {{megabytes}} MB 的上限。",
    "lab-solution-fails": "解答沒有通過 {{input}}：\n{{chineseReason}}",
    "lab-not-found": "這個實驗不存在，或尚未發布。",
    "lab-not-started": "這個實驗還沒有專案，請先開始。",
    "lab-has-submissions": "已有學生繳交，所以無法刪除這個實驗。請改為撤回。",
    "work-too-large": "評分的內容最多只能有 {{files}} 個檔案與 {{megabytes}} MB。資料請放在 HDFS。",
    "too-many-labs": "一個班級最多只能有 {{limit}} 個實驗。",
    "too-many-checks": "這個實驗的 {{limit}} 次檢查已經用完。你仍然可以執行程式與繳交。",
    "too-many-submissions": "每個實驗最多只能繳交 {{limit}} 次。",
  },
);
