import type { ProblemId } from "../problem.ts";
import type { Words } from "./problems-english.ts";

export const chineseProblems: Words<ProblemId> = {
  "compile-error": ["程式無法編譯", "請前往這裡指出的那一行修正。漏掉的括號或引號常常是在前一行。"],
  "no-entry-point": [
    "這個檔案不是可執行的程式",
    "請執行含有 driver 的檔案，也就是匯出 main 函式的那一個。簡短的程式也可以改為匯出 map 與 reduce。",
  ],
  "program-error": [
    "程式擲出了錯誤",
    "請前往這裡列出的第一行，檢查它用到的值。用 console.log 可以把值印到主控台。",
  ],
  "output-exists": [
    "輸出資料夾 {{path}} 已經存在",
    "Hadoop 絕不覆寫結果。請移除這個資料夾，或在引數中改用別的名稱。",
  ],
  "input-missing": [
    "找不到輸入 {{path}}",
    "請對照 HDFS 面板檢查引數，或把檔案拖曳到該處。相對路徑從你的家目錄算起，名稱以 _ 或 . 開頭的檔案會被略過。",
  ],
  "input-is-folder": [
    "輸入中含有資料夾 {{path}}",
    "Hadoop 只讀取輸入資料夾第一層的檔案。請直接指定內層資料夾、使用 input/* 這類萬用字元，或呼叫 FileInputFormat.setInputDirRecursive(job, true)。",
  ],
  "input-not-utf8": [
    "{{path}} 不是 UTF-8 文字",
    "請選擇它的編碼（Big5、GBK、UTF-16…）並加以轉換。若想和 Hadoop 一樣把無效的位元組讀成 �，請設定 howdah.input.malformed=replace。",
  ],
  "input-corrupt": [
    "無法讀取 {{path}}",
    "檔案不完整，或內容與副檔名、輸入格式不符。請重新上傳，或改用相符的輸入格式。",
  ],
  "file-system-error": [
    "檔案操作遭到拒絕",
    "請在 HDFS 面板檢查路徑、權限與你的配額。相對路徑從你的家目錄算起。",
  ],
  "disk-full": ["磁碟已滿", "這不是程式的錯。請刪除不再需要的檔案，或通知伺服器的管理者，然後再執行一次。"],
  "cluster-error": [
    "無法使用位置 {{location}}",
    "問題出在它位於 {{host}} 的 {{role}}，與你的程式無關。請再試一次、改用其他位置，或通知伺服器管理者。",
  ],
  "invalid-job": ["工作的設定不正確", "請在 driver 或執行組態中修正下方指出的設定。"],
  "class-not-top-level": [
    "{{name}} 沒有宣告在檔案的最上層",
    "任務在別的處理程序中執行，要靠名稱找到你的類別。請把它移到函式或類別之外，需要的值改用 Configuration 傳遞。",
  ],
  "type-mismatch": [
    "{{role}} 的型別不符：應為 {{expected}}，卻收到 {{received}}",
    "記錄是依宣告的型別轉成位元組來傳送的。傳給 context.write 的資料，必須符合 driver 中 setOutputKeyClass 與 setOutputValueClass 的設定。若 mapper 與 reducer 輸出的型別不同，還要呼叫 setMapOutputKeyClass 與 setMapOutputValueClass。",
  ],
  "number-out-of-range": [
    "{{type}} 無法存放 {{value}}",
    "存進去會變成另一個數字。小數請用 DoubleWritable，很大的整數請用 LongWritable 或 BigLongWritable。NaN 通常來自標題列或空白欄位，請略過這些記錄。",
  ],
  "illegal-partition": [
    "Partitioner 選了第 {{partition}} 個分區，但 reducer 只有 {{reducers}} 個",
    "getPartition 必須傳回 0 到 numPartitions - 1 之間的整數。雜湊值可能是負數，請寫成 (hash & 0x7fffffff) % numPartitions。",
  ],
  "values-read-twice": [
    "values 被走訪了兩次",
    "每個鍵的值只會流過一次。請在同一個迴圈內做完所有事，或先用 const all = [...values] 保存起來。",
  ],
  "async-method": [
    "{{method}} 是 async 函式",
    "沒有人會等待它的 promise，稍後才寫出的資料會遺失。請移除 async 與 await：Hadoop 的每個呼叫在返回時都已完成。",
  ],
  "method-returns-value": [
    "{{method}} 傳回了值",
    "Hadoop 不理會 return 或 yield 的內容。請把每筆結果交給 context.write(key, value)。",
  ],
  "method-missing": [
    "{{className}} 沒有 {{method}} 方法",
    "Java 會改為執行繼承來的方法，讓記錄原樣通過。請檢查拼字與大小寫，並確認 driver 沒有把這個類別設成別的角色。",
  ],
  "old-api-parameters": [
    "方法使用了舊版 API 的參數",
    '來自 "hadoop" 的類別接收 (key, value, context) 並呼叫 context.write。帶有 output 與 reporter 的寫法屬於 "hadoop/mapred"。',
  ],
  "combiner-changed-key": [
    "Combiner 寫出了不同的鍵",
    "Combiner 處理的資料已經排序並分區，所以必須寫出原本收到的鍵。要改變鍵，請在 mapper 或 reducer 中進行。",
  ],
  "command-failed": [
    "{{command}} 的結束代碼是 {{code}}",
    "結束代碼不是 0，任務就算失敗。指令寫到標準錯誤的內容在主控台裡。grep 找不到符合的行時會傳回 1；若要允許這種情況，請設定 stream.non.zero.exit.is.failure=false。",
  ],
  "no-progress": [
    "程式連續 {{seconds}} 秒沒有進展，已被停止",
    "請找找看有沒有無窮迴圈：永遠成立的條件，或是從未前進的計數變數、迭代器。",
  ],
  "time-limit": [
    "這次執行用完了 {{seconds}} 秒的運算時間",
    "請先用較小的輸入試試。檢查有沒有無窮迴圈，以及 map 或 reduce 中有沒有可以移到 setup、只做一次的事。",
  ],
  "cpu-quota": [
    "你已用完今天的 {{minutes}} 分鐘運算時間",
    "額度在午夜重新計算，老師也可以調高。請先用較小的輸入試過，再處理大的輸入。",
  ],
  "memory-limit": [
    "程式需要的記憶體超過 {{megabytes}} MB",
    "任務的記憶體有限，而一個鍵可能有上百萬個值。不要把所有記錄或值都收進陣列或 Map。請邊算邊寫出結果，把分組交給 shuffle。",
  ],
  "log-limit": [
    "程式印出的內容超過 {{megabytes}} MB",
    "寫在 map 或 reduce 裡的 console.log，每筆記錄都會執行一次。請只印前幾筆，或改用 context.getCounter 計數。",
  ],
  "output-limit": [
    "程式寫出的資料超過 {{megabytes}} MB",
    "請檢查 context.write 是否位於無窮迴圈中。加上 combiner 可以縮小 mapper 的輸出。",
  ],
  "worker-died": [
    "執行程式的處理程序意外結束（已嘗試 {{attempts}} 次）",
    "請再執行一次。如果一再發生，可能是伺服器記憶體不足，請通知管理者。",
  ],
  "cluster-failed": [
    "叢集無法執行這個工作",
    "這多半不是你的程式造成的。請再執行一次；如果仍然失敗，請把下方的訊息交給 Howdah 的管理者。",
  ],
  "main-cut-short": [
    "工作已成功，但 main 的其餘部分沒有執行",
    "工作在叢集上執行時 Howdah 曾經停止，之後已找回這個工作，輸出是完整的。只需要補做 main 在這個工作之後的步驟。",
  ],
  "server-stopped": [
    "Howdah 在執行途中停止了",
    "這不是你的程式造成的，也沒有留下寫到一半的輸出。請再執行一次。",
  ],
  "internal-error": [
    "Howdah 內部發生錯誤",
    "這多半不是你的程式造成的。請再執行一次；若再次發生，請附上日誌回報。",
  ],
};
