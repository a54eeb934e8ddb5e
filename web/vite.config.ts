import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

// The proxy keeps the page's Host header, which a server without keys compares with its Origin.
const server = { target: process.env.FENLEI_URL ?? 'http://127.0.0.1:4000', ws: true };

export default defineConfig({
  plugins: [react(), compression({ algorithms: ['gzip', 'brotliCompress'] })],
  build: { outDir: '../dist/web', emptyOutDir: true },
  server: { proxy: { '/graphql': server, '/upload': server } },
});
