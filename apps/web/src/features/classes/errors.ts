import { defineStrings } from "../../i18n/define-strings.ts";

export const errors = defineStrings(
  {
    "id-conflict": "The id {{name}} belongs to someone elsewhere on this server.",
    "no-such-account": "No other account has the id {{name}}.",
    "already-member": "{{name}} is in this class already.",
    "class-full": "A class can have up to {{limit, number}} members.",
    "class-has-students": "The number of students has just changed. Look at the class, and try again.",
    "reset-needs-owner":
      "{{name}} has a place beyond your classes, so only the server's owner can reset that password.",
    "unknown-time-zone": "The server does not know the time zone {{timeZone}}.",
    "roster-too-large":
      "A roster may have {{rows, number}} rows and {{megabytes}} MB of text, in a file of {{fileMegabytes}} MB. Leave out what is not needed.",
    "roster-format":
      "This is neither an .xlsx workbook nor text. Save it as .xlsx or CSV, or paste its cells.",
    "roster-damaged": "This workbook is damaged. Open it and save it again.",
    "roster-open-quote": "A cell begins with a quotation mark that is never closed.",
    "roster-split-name":
      'In row {{line}}, a comma or the like seems to cut a name in two. Put the name in quotes, as "Chen, Amy", or give every row the same columns.',
    "roster-name-columns":
      "In row {{line}}, the name seems to be in two columns. Put headings above the columns, such as ID, Last name and First name, or put each name in one cell.",
    "roster-side-by-side":
      "Row {{line}} seems to hold more than one student. Give each student a row, or each column a heading.",
    "data-set-taken": "Another teacher's class has /data/{{name}}. Choose another name.",
    "data-set-exists": "/data/{{name}} exists already.",
    "data-sets-full":
      "The data sets of your classes may have {{gigabytes}} GB and {{maxEntries, number}} files in all.",
    "run-quota": "You have used your {{limit, number}} runs for today. Your teacher can allow more.",
  },
  {
    "id-conflict": "帳號 {{name}} 已經有這台伺服器上的其他人使用。",
    "no-such-account": "找不到帳號是 {{name}} 的其他使用者。",
    "already-member": "{{name}} 已經在這個班級裡。",
    "class-full": "一個班級最多 {{limit, number}} 位成員。",
    "class-has-students": "學生人數剛剛變動了。請先查看班級，再試一次。",
    "reset-needs-owner": "{{name}} 在你的班級之外還有其他身分，只有伺服器管理者能重設這個密碼。",
    "unknown-time-zone": "伺服器不認得時區 {{timeZone}}。",
    "roster-too-large":
      "名單最多 {{rows, number}} 列、{{megabytes}} MB 的文字，檔案最大 {{fileMegabytes}} MB。請刪去不需要的部分。",
    "roster-format": "這不是 .xlsx 活頁簿，也不是文字檔。請另存為 .xlsx 或 CSV，或直接貼上儲存格。",
    "roster-damaged": "這個活頁簿已損毀，請開啟後重新儲存。",
    "roster-open-quote": "有個儲存格以引號開頭，卻沒有結尾的引號。",
    "roster-split-name":
      '第 {{line}} 列的姓名似乎被逗號之類的符號切成兩格。請用引號括住姓名，例如 "Chen, Amy"，或讓每一列的欄位都相同。',
    "roster-name-columns":
      "第 {{line}} 列的姓名似乎分成了兩欄。請在最上方加一列標題，例如「學號」、「姓」、「名」，或把姓名放在同一格。",
    "roster-side-by-side": "第 {{line}} 列似乎有不只一位學生。請讓每位學生各佔一列，或為每一欄加上標題。",
    "data-set-taken": "其他教師的班級已經使用 /data/{{name}}，請換個名稱。",
    "data-set-exists": "/data/{{name}} 已經存在。",
    "data-sets-full": "你所有班級的資料集合計最多 {{gigabytes}} GB、{{maxEntries, number}} 個檔案。",
    "run-quota": "你今天的 {{limit, number}} 次執行已經用完，老師可以調高上限。",
  },
);
