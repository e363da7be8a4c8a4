import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { hadoopApi, precompress, preloadEditor, withoutStockTypeScript } from "./build/plugins.ts";

export default defineConfig({
  plugins: [react(), hadoopApi(), withoutStockTypeScript(), preloadEditor(), precompress()],
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 8000 },
  optimizeDeps: { rolldownOptions: { plugins: [withoutStockTypeScript()] } },
  worker: { format: "es" },
});
