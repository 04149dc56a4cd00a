-- Shows a diagnostic of each severity in deploy.c, as a language server would.
vim.diagnostic.config({ virtual_text = true })
vim.diagnostic.set(vim.api.nvim_create_namespace('tour'), 0, {
  { lnum = 0, col = 9, end_col = 18, severity = 'HINT', message = 'Used once' },
  { lnum = 1, col = 8, end_col = 19, severity = 'INFO', message = 'Could be an enum' },
  { lnum = 14, col = 4, end_col = 10, severity = 'WARN', message = 'No prototype' },
  { lnum = 18, col = 9, end_col = 11, severity = 'ERROR', message = 'Not an exit status' },
})
vim.cmd('normal! 19Gzb')
vim.defer_fn(vim.diagnostic.open_float, 0)
