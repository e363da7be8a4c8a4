import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { hadoopApi, precompress, preloadEditor, withoutStockWorker } from "./build/plugins.ts";

export default defineConfig({
  plugins: [react(), hadoopApi(), withoutStockWorker(), preloadEditor(), precompress()],
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 8000 },
  worker: { format: "es" },
});
