import './styles/theme.css';
import './styles/layout.css';
import './styles/controls.css';
import './styles/feedback.css';
import './styles/data.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { cache } from './api/cache.ts';
import { locale } from './locale/language.ts';
import { App } from './shell/app.tsx';
import { restoreTheme } from './shell/theme.ts';

document.documentElement.lang = locale;
restoreTheme();
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={cache}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
