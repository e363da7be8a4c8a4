import { defineStrings } from "../../../i18n/define-strings.ts";

export const t = defineStrings(
  {
    drawing: "Drawing…",
    graphOf: "The graph in {{name}}",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Show all of it",
    exportSvg: "Export as SVG",
    retry: "Try again",
    invalid: "Graphviz cannot read this graph: {{reason}}",
    broken: "A label or an attribute of this graph holds characters that a picture cannot.",
    tooLarge: "Only a file of up to {{size}} is drawn. Read {{name}} as text, or download it.",
    tooComplex:
      "This has too many parts to be drawn, or nests them too deeply. Read it as text, or write a summary.",
    tooSlow:
      "Drawing this took more than {{seconds}} seconds, and was stopped. Read it as text, or write a summary.",
    notLoaded: "The code that draws this could not be loaded from the server.",
  },
  {
    drawing: "繪製中…",
    graphOf: "{{name}} 的關係圖",
    zoomIn: "放大",
    zoomOut: "縮小",
    fit: "顯示全圖",
    exportSvg: "匯出為 SVG",
    retry: "再試一次",
    invalid: "Graphviz 無法讀取這張圖：{{reason}}",
    broken: "這張圖的標籤或屬性含有圖片無法容納的字元。",
    tooLarge: "只能繪製 {{size}} 以內的檔案。請以文字檢視 {{name}}，或下載它。",
    tooComplex: "內容的項目太多或巢狀層次太深，無法繪製。請以文字檢視，或改為輸出摘要。",
    tooSlow: "繪製超過 {{seconds}} 秒，已經停止。請以文字檢視，或改為輸出摘要。",
    notLoaded: "無法從伺服器載入繪製所需的程式。",
  },
);
