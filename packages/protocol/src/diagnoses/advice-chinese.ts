import type { AdviceId } from "./advice-id.ts";
import type { Words } from "./problems-english.ts";

export const chineseAdvice: Words<AdviceId> = {
  "method-never-called": [
    "Hadoop 不會呼叫 {{name}}",
    "它只認得 {{expected}} 這個名稱，找不到時就讓記錄原樣通過，或略過這個步驟。請命名為 {{expected}}；在沒有 main 的程式中，還要將它匯出。",
  ],
  "other-api-method": [
    "Hadoop 不會呼叫這個類別的 {{name}}",
    "新舊兩套 API 對這個步驟的命名不同，而 {{name}} 屬於這個類別沒有使用的那一套。請將它的工作移到 {{expected}}。",
  ],
  "value-object-kept": [
    "迴圈往下走之後，仍然保留著值物件 {{name}}",
    "在這裡沒有問題。但 Java 版的 Hadoop 會把每個值填進同一個物件，保留下來的全都會變成最後一個值。請保留複本 {...{{name}}}，或只留下需要的欄位。",
  ],
  "object-reused": [
    "每一輪都修改並存入同一個物件 {{name}}",
    "陣列存放的是物件本身而不是複本，所以每個元素最後都是同樣的內容。請在迴圈內建立新物件，或存入 {...{{name}}}。",
  ],
  "offset-as-line-number": [
    "{{name}} 是位元組位移，不是行號",
    "文字輸入的鍵表示這一行在檔案中的起點：0，接著可能是 27、61…。前面的行可能在別的分割裡，所以 mapper 無從得知行號。只有 0 一定是第一行。",
  ],
  "offset-as-text": [
    "{{name}} 是這一行的位元組位移，不是文字",
    "使用文字輸入時，map 先收到一個數字，再收到整行文字。請從第二個參數取出欄位，或改用 KeyValueTextInputFormat，在第一個定位字元處切開每一行。",
  ],
  "driver-variable": [
    "任務看不到 driver 存入 {{name}} 的內容",
    "每個任務都會重新載入程式，而且不執行 main，所以只看得到變數的初始值。請在建立 Job 之前把值放進 Configuration，再於 setup 中讀取。",
  ],
  "task-variable": [
    "Driver 看不到任務存入 {{name}} 的內容",
    "每個任務各有一份變數，任務結束就消失。請用 context.getCounter 計數，再由 job.getCounters() 讀取，或把結果寫成輸出。",
  ],
  "late-setting": [
    "用 {{name}} 建立 Job 之後才修改它",
    "Job 在建立時就複製了 Configuration，所以任務收不到這項設定。請把這一行往前移，或改在 job.getConfiguration() 上設定。",
  ],
  "setting-misspelt": [
    "讀取的設定是 {{name}}，但設定的卻是 {{similar}}",
    "讀取沒有設定過的名稱不會出錯，只會得到預設值或 undefined。請讓兩邊拼法一致，最好共用一個常數。",
  ],
  "header-skipped-per-split": [
    "這樣會略過每個分割的第一行",
    "每個分割都有新的 mapper，但只有檔案的第一個分割以標題列開頭，所以大檔案會遺失真正的記錄。請改為檢查鍵：if (offset === 0) return。",
  ],
  "plus-joins-text": [
    "這裡的 + 是串接文字，不是相加",
    '一行中的欄位都是字串，0 + "12" + "7" 會得到 "0127"。請先用 Number(field) 轉成數字。',
  ],
  "sort-as-text": [
    "sort() 把數字當成文字排序",
    "沒有傳入函式時，它以字串比較，所以 10 會排在 9 前面。請寫成 sort((a, b) => a - b)。",
  ],
  "for-in-loop": [
    "for…in 不會逐一取出元素",
    "它給的是物件的欄位名稱，或是轉成文字的陣列索引。請把 in 改成 of，例如 for (const value of values)。",
  ],
  "values-as-array": [
    "values 不是陣列",
    "這些值只會流過一次，沒有 length，也不能用索引，所以這裡會得到 undefined。請用 for…of 迴圈，或先存起來：const all = [...values]。",
  ],
  "pattern-as-text": [
    "{method} 把它當成一般文字，而不是比對樣式",
    "Java 把這個字串當成正規表示式，JavaScript 卻只尋找一模一樣的字元。請寫成 {pattern}，不要加引號。",
  ],
  "write-after-promise": [
    "這段程式在等待 promise，永遠不會執行",
    "最後一次呼叫返回時任務就結束了，沒有人會等待 promise 或計時器，它要寫出的資料都會遺失。請直接呼叫：Hadoop 的每個呼叫在返回時都已完成。",
  ],
  "integer-too-large": [
    "{{value}} 超出 JavaScript 數字能精確表示的範圍",
    "超過 2^53 的數字會失去最後幾位，Java 的 long 則不會。請寫成 {{value}}n，以 bigint 運算，並宣告 BigLongWritable。",
  ],
  "utf16-order": [
    "sort() 把 {{first}} 排在 {{second}} 前面，Hadoop 的鍵卻是相反的順序",
    "JavaScript 比較 UTF-16 編碼單元，Hadoop 比較 UTF-8 位元組，遇到表情符號與罕用字時兩者不同。要得到 Text 鍵的順序，請寫成 sort(Text.compare)。",
  ],
  "print-not-write": [
    "任務印出了文字，工作卻沒有寫出任何記錄",
    "任務印出的內容只會進入它的日誌（在叢集上還留在別台機器），不會成為結果。請把結果交給 context.write(key, value)。",
  ],
  "header-as-data": [
    "標題列被當成資料讀入了：{{record}}",
    "Hadoop 不知道什麼是標題列，第一行也照樣交給 map。請用 if (offset === 0) return 略過它。",
  ],
  "malformed-record": [
    "前面的記錄都通過了，這一筆的格式可能有誤",
    '真實資料常有空行與缺漏的欄位，而一個錯誤就會讓整個工作失敗。請先檢查欄位，用 context.getCounter("Quality", "BAD").increment(1) 計算有問題的記錄，然後 return。',
  ],
  "nan-in-output": [
    "輸出中含有 NaN：{{record}}",
    '在 Java 會擲出例外的地方，Number("n/a") 或對缺漏欄位的運算只會得到 NaN，0 / 0 也是。一個 NaN 就會毀掉整個總和。請在 map 中用 Number.isNaN 檢查，略過這些記錄並加以計數。',
  ],
  "parts-not-sorted": [
    "每個 part 檔案各自排序，整體卻沒有：{{ranges}}",
    "鍵是依雜湊值分給各個 reducer，每個 reducer 只排序自己的部分。要得到完整排序的結果，請只用一個 reducer，或使用 TotalOrderPartitioner。",
  ],
  "numbers-sorted-as-text": [
    "鍵都是數字，卻依文字排序：{{first}} 排在 {{second}} 前面",
    "Text 鍵是逐字元比較的。如果順序很重要，請寫出 Number(key)，並宣告 IntWritable、LongWritable 或 DoubleWritable。",
  ],
  "group-split": [
    "同一組被送到兩個 reducer：{{first}} 與 {{second}}",
    "分組比較器只能合併同一個 reducer 內的鍵，所以 reduce 收到的這一組是零散的。請設定 partitioner，只依分組用的欄位決定分區，而且每次的答案都要相同。",
  ],
  "reducer-skew": [
    "{{reducers}} 個 reducer 中，第 {{task}} 號收到了 {{percent}}% 的記錄",
    "一個鍵的所有值都交給同一個 reducer，所以熱門的鍵會拖慢整個工作，把它的值全部收集起來還可能耗盡記憶體。請加上 combiner，或在鍵中加入第二個欄位來分散，再用第二個工作合併。",
  ],
  "input-skipped": [
    "輸入檔案 {{name}} 被略過了",
    "Hadoop 不讀取名稱以 _ 或 . 開頭的檔案。如果它是資料，請重新命名。實際讀取的檔案：{{files}}。",
  ],
  "input-near-name": [
    "你指的是 {{similar}} 嗎？",
    "HDFS 的名稱必須完全相符，大小寫也要一樣。請修正引數或 driver 中的路徑。",
  ],
  "random-answer": [
    "原封不動執行兩次，答案卻不同",
    "程式用到了 Math.random、時鐘或其他會變動的東西。Hadoop 可能把一個任務執行兩次並任取其一，所以任務的結果應該只取決於輸入。需要看似隨機的值，請由記錄的雜湊值算出。",
  ],
  "reducer-as-combiner": [
    "{{name}} 不能同時當 reducer 與 combiner",
    "Hadoop 可能對一個鍵的任何一部分值執行 combiner，次數也不一定，而平均的平均、個數的個數都是錯的。請移除 setCombinerClass，或另寫一個傳遞（總和、個數）的 combiner，到 reducer 才相除。",
  ],
  "combiner-changes-answer": [
    "答案取決於 combiner {{name}} 執行了幾次",
    "Combiner 只是一種最佳化：Hadoop 可能不執行，也可能執行一次或多次。它寫出的值必須和讀入的同一種。請把轉換移到 mapper，把篩選與最後的步驟移到 reducer。",
  ],
  "depends-on-value-order": [
    "答案取決於值到達的順序",
    "Hadoop 會排序鍵，但不排序值，值可能以任何順序到達。請自行排序並決定平手時的先後，或把排序依據放進鍵裡，也就是次要排序。",
  ],
  "depends-on-splits": [
    "答案取決於輸入在哪裡被分割",
    "每個分割都有新的 mapper，它看不到其他的行，也看不到其他 mapper 的變數。請交給 reducer 彙整。如果 mapper 必須看到整個檔案，請使用 WholeFileInputFormat。",
  ],
  "depends-on-reducer-count": [
    "答案取決於 reducer 的數量",
    "每個 reducer 只看得到自己的鍵，所以總計或排行榜會各輸出一份。若 driver 已用 setNumReduceTasks 固定數量，就沒有問題；否則請用第二個工作合併。",
  ],
  "order-inside-line": [
    "只有一行之內的順序不同",
    "一個鍵的值可能以任何順序到達，而程式照到達的順序列出它們。如果你在意順序，請先排序再串接。",
  ],
};
