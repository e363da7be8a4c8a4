// What the report and the graph say, in each language. A section's list is its title and then its columns.

const figure = (count: number) => count.toLocaleString("en-US");

const english = {
  title: "Alert report",
  totals: ["Alerts", "Integrated rows", "Attacks", "Hosts", "Unreadable lines"],
  graph: "Who attacked whom",
  legend: "Red: priority 1. Brown: priority 2. Yellow box: stepping stone.",
  noAlerts: "No alert was found.",
  attacks: ["Attacks", "Priority", "Signature", "Alerts", "From", "To", "Ports", "When"],
  steppingStones: ["Stepping stones", "Host", "Hit by", "With", "At", "Attacks from", "Alerts sent"],
  targets: ["Most attacked hosts", "Host", "Alerts received", "Alerts sent"],
  unreadable: ["Lines that could not be read", "Place", "Line"],
  alerts: (count: number) => (count === 1 ? "1 alert" : `${figure(count)} alerts`),
  more: (count: number) => `and ${figure(count)} more`,
  shown: (shown: number, all: number) =>
    shown < all ? `${shown} of ${figure(all)} attacks: the worst and the largest.` : "Every attack is shown.",
  steppingStoneRule: (count: number) =>
    `Hosts that were quiet until an alert of priority 1 hit them, and then caused alerts themselves: ${figure(count)}.`,
  allIn: (path: string) => `The whole list is in \`${path}\`.`,
};

export type Words = typeof english;

const chinese: Words = {
  title: "警報報告",
  totals: ["警報", "整合後的列", "攻擊", "主機", "無法讀取的行"],
  graph: "誰攻擊了誰",
  legend: "紅色：優先等級 1。棕色：優先等級 2。黃色方塊：跳板。",
  noAlerts: "沒有找到任何警報。",
  attacks: ["攻擊", "優先等級", "特徵", "警報數", "來源", "目的", "連接埠", "時間"],
  steppingStones: ["跳板", "主機", "攻擊者", "特徵", "受攻擊時間", "開始攻擊時間", "發出的警報"],
  targets: ["受攻擊最多的主機", "主機", "收到的警報", "發出的警報"],
  unreadable: ["無法讀取的行", "位置", "內容"],
  alerts: (count) => `${figure(count)} 筆警報`,
  more: (count) => `另有 ${figure(count)} 個`,
  shown: (shown, all) => (shown < all ? `${figure(all)} 次攻擊中最嚴重或最大量的 ${shown} 次。` : "已列出所有攻擊。"),
  steppingStoneRule: (count) => `有 ${figure(count)} 部主機原本沒有動靜，受到優先等級 1 的攻擊後才開始觸發警報。`,
  allIn: (path) => `完整清單在 \`${path}\`。`,
};

export function wordsFor(language: string): Words {
  if (language === "en") return english;
  if (language === "zh-TW") return chinese;
  throw new Error(`report.language is en or zh-TW, not ${language}`);
}

/** The first few items, and how many more there are. */
export function someOf(items: string[], count: number, words: Words): string[] {
  return items.length > count + 1 ? [...items.slice(0, count), words.more(items.length - count)] : items;
}

export function shortened(text: string, characters: number): string {
  return text.length > characters ? `${[...text.slice(0, characters)].slice(0, -1).join("")}…` : text;
}
