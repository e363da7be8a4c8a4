import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 8000 },
  worker: { format: "es" },
});
