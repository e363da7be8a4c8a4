import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";
import { hadoopApi, notices, precompress, preloadEditor, withoutStockTypeScript } from "./build/plugins.ts";

export default defineConfig({
  plugins: [react(), hadoopApi(), withoutStockTypeScript(), preloadEditor(), precompress(), notices()],
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 8000 },
  optimizeDeps: { rolldownOptions: { plugins: [withoutStockTypeScript()] } },
  // Reports are parsed in a worker, and the parser's build for browsers needs a document.
  resolve: { conditions: ["worker", ...defaultClientConditions] },
  worker: { format: "es", plugins: () => [notices()] },
});
