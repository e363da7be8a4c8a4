export { DiffEditor } from "./diff-editor.tsx";
