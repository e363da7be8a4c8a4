import type { ProjectErrorCode } from "@howdah/protocol/projects";
import { defineStrings } from "../../i18n/define-strings.ts";

export const errors = defineStrings<Record<ProjectErrorCode, string>>(
  {
    "project-not-found": "This project does not exist, or has been deleted.",
    "project-name-taken": "You already have a project named {{name}}.",
    "too-many-projects": "You can have at most {{limit}} projects. Delete one first.",
    "project-path-invalid":
      "“{{path}}” cannot be used. A name cannot be empty, “.” or “..”, or hold “:” or “\\”.",
    "project-path-too-long":
      "“{{path}}” is too long. A name may have {{nameBytes}} bytes, and a path {{levels}} levels and {{characters, number}} characters.",
    "project-path-missing": "{{path}} is no longer in the project.",
    "project-path-taken": "{{path}} already exists.",
    "project-parent-is-file": "{{path}} is a file, so nothing can go inside it.",
    "project-move-into-itself": "{{path}} cannot be moved into itself.",
    "project-too-many-entries": "A project holds at most {{limit, number}} files and folders.",
    "project-too-large": "A project holds at most {{limit}} MB. Keep data in HDFS.",
    "project-too-much-text": "A project holds at most {{limit}} MB of text to edit. Keep data in HDFS.",
    "project-text-too-large": "A file in the editor holds at most {{limit}} MB. Keep data in HDFS.",
    "project-version-gone": "That is no longer kept.",
    "class-name-invalid":
      "“{{name}}” cannot name the class. Start with a capital letter, use letters and digits, and avoid Hadoop's own names: WordMapper, for instance.",
    "save-conflict": "{{path}} has been changed somewhere else.",
  },
  {
    "project-not-found": "這個專案不存在，或已被刪除。",
    "project-name-taken": "你已經有名為 {{name}} 的專案。",
    "too-many-projects": "專案最多只能有 {{limit}} 個，請先刪除一個。",
    "project-path-invalid":
      "無法使用「{{path}}」。名稱不可以是空白、「.」或「..」，也不可以包含「:」或「\\」。",
    "project-path-too-long":
      "「{{path}}」太長了。名稱最多 {{nameBytes}} 位元組，路徑最多 {{levels}} 層、{{characters, number}} 個字元。",
    "project-path-missing": "{{path}} 已經不在專案中。",
    "project-path-taken": "{{path}} 已經存在。",
    "project-parent-is-file": "{{path}} 是檔案，裡面不能放其他項目。",
    "project-move-into-itself": "無法將 {{path}} 移到它自己裡面。",
    "project-too-many-entries": "一個專案最多只能有 {{limit, number}} 個檔案和資料夾。",
    "project-too-large": "一個專案最多只能存放 {{limit}} MB。資料請放在 HDFS。",
    "project-too-much-text": "一個專案最多只能有 {{limit}} MB 可編輯的文字。資料請放在 HDFS。",
    "project-text-too-large": "編輯器中的檔案最大為 {{limit}} MB。資料請放在 HDFS。",
    "project-version-gone": "這個項目已經不再保留。",
    "class-name-invalid":
      "「{{name}}」不能當作類別名稱。請以大寫字母開頭，只用字母和數字，並避開 Hadoop 本身的名稱，例如 WordMapper。",
    "save-conflict": "{{path}} 已在其他地方被修改。",
  },
);
