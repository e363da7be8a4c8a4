import { defineStrings } from "../../i18n/define-strings.ts";

const who = "{{location}} 的 {{role}}（{{host}}）";

/** Refusals, a cluster's faults, and the findings of Test connection. */
const CHINESE = {
  "location-not-found": "這台伺服器沒有名為「{{name}}」的位置。請在工具列選擇其他位置。",
  "location-exists": "已經有名為「{{name}}」的位置。",
  "visit-on-cluster": "在 {{name}} 上執行會更動學生的檔案。請改在內建位置執行。",
  "job-on-cluster": "這個工作是在 {{location}} 上執行的。只有內建位置會保留重播所需的資料。",
  "site-file-invalid":
    "{{file}} 不是完整的 Hadoop 設定檔（UTF-8 編碼，從 <configuration> 到 </configuration>）。",
  "site-file-includes": "{{file}} 引入了另一個檔案。請移除 include，並一併選取那個檔案。",
  "site-file-outside": "{{file}} 在第一個 </configuration> 之後還有設定，Hadoop 也不接受。請將它們移到裡面。",
  "site-kerberos": "這個叢集使用 Kerberos，Howdah 不支援。請改用採 simple 驗證的叢集。",
  "site-not-hdfs": "fs.defaultFS 是 {{uri}}，但位置需要以 hdfs:// 開頭的位址。",
  "cluster-unresolved": `這台伺服器無法解析 ${who}的名稱。請在位置的主機對照中填入它的位址。`,
  "cluster-unreachable": `無法連上 ${who}。它可能已停止，或被防火牆擋住。`,
  "cluster-silent": `${who}沒有及時回應，可能是負載過重。`,
  "cluster-broken": `${who}中斷了連線，請再試一次。`,
  "cluster-certificate": `${who}的憑證不受信任。請在位置中加入簽發它的憑證機構。（{{reason}}）`,
  "cluster-wrong-scheme": `${who}使用的協定與位址不符。請試著把 https:// 改成 http://，或反過來。`,
  "cluster-kerberos": `${who}要求 Kerberos 驗證，Howdah 不支援。請改用採 simple 驗證的叢集。`,
  "cluster-host-not-allowed": `${who}不是這個位置允許的主機。請把它加入允許的主機或主機對照。`,
  "cluster-insecure-redirect": `${who}要求以未加密的 HTTP 連線，但這個位置使用 HTTPS。`,
  "cluster-not-hadoop": `${who}的回應不像 Hadoop。請檢查位址與連接埠。`,
  "cluster-standby": `${who}處於待命狀態。位置中也需要填入作用中那一台的位址。`,
  "cluster-safe-mode": `${who}處於安全模式或仍在啟動，無法更動檔案。請稍後再試。`,
  "cluster-no-home": `${who}上沒有你的家目錄，Howdah 也無權建立。「測試連線」會說明該怎麼做。`,
  "cluster-refused": `${who}拒絕了請求。（{{reason}}）`,
  "check-hdfs-answers": "WebHDFS 有回應。",
  "check-hdfs-port": "NameNode 在 {{address}} 接受連線，但檔案系統填的是 {{uri}}。請更正。",
  "check-homes-made": "Howdah 可以為每位使用者建立家目錄，例如 {{example}}。",
  "check-homes-closed":
    "Howdah 無權在 /user 建立家目錄。請填入 HDFS 超級使用者的名稱（通常是 hdfs 或 hadoop），或執行：hdfs dfs -mkdir -p /user && hdfs dfs -chmod 1777 /user（{{reason}}）",
  "check-data-written": "已成功寫入、讀回並刪除一個檔案。",
  "check-data-differs": "讀回的檔案與寫入的內容不同。請檢查途中的代理伺服器。",
  "check-no-data-nodes": "沒有任何 DataNode 在執行，無法寫入檔案。請啟動它們。",
  "check-nodes-not-allowed": "這個位置尚未允許叢集中的這些節點：{{hosts}}。請把它們加入允許的主機。",
  "check-nodes-unresolved": "這台伺服器無法解析這些節點的名稱：{{hosts}}。請在主機對照中填入它們的位址。",
  "check-yarn-ready": "Hadoop {{version}} 可以接受工作。NodeManager 數量：{{nodes}}。",
  "check-yarn-too-old": "這是 Hadoop {{version}}，但 Howdah 需要 Hadoop 3。",
  "check-yarn-setting": "叢集設定檔中的 {{name}} 必須是「{{needed}}」，工作才能執行。",
  "check-yarn-no-nodes": "沒有任何 NodeManager 在執行，工作會一直等候。請啟動它們。",
  "check-yarn-no-submission":
    "ResourceManager 不接受以 HTTP 送出的工作。請在 core-site.xml 將 hadoop.http.filter.initializers 設為 org.apache.hadoop.security.AuthenticationFilterInitializer。（{{reason}}）",
  "check-queue-found": "工作會送到佇列 {{queue}}。",
  "check-queue-missing": "沒有可接受工作的佇列 {{queue}}。請從中擇一：{{queues}}。",
  "check-history-answers": "歷史伺服器有回應。",
  "check-history-none": "沒有設定歷史伺服器，工作結束後可能看不到它的細節。",
};

// The English ones are empty, so that the server's own words show: the command line prints the same.
const english: Record<string, string> = Object.fromEntries(Object.keys(CHINESE).map((code) => [code, ""]));

export const errors = defineStrings(english, CHINESE);
