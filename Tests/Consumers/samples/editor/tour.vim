" The main screens of Vim and Neovim. Each of the keys 1 to 6 shows one.
set nocompatible noswapfile number cursorline hlsearch showcmd laststatus=2 wildmenu
set list listchars=tab:>\ ,trail:- colorcolumn=80 shortmess+=F belloff=all ttimeoutlen=10
syntax on
filetype plugin on

function! s:Open(file) abort
  silent! tabonly!
  diffoff!
  silent! only!
  nohlsearch
  execute 'edit!' a:file
endfunction

function! s:Search() abort
  call s:Open('deploy.c')
  let @/ = 'attempt'
  call feedkeys("10Gn", 'n')
endfunction

function! s:Select() abort
  call feedkeys("3GV11G$Fa", 'n')
endfunction

function! s:Complete() abort
  let items = [
        \ #{word: 'plan', kind: 'v', menu: 'struct release'},
        \ #{word: 'printf', kind: 'f', menu: 'stdio.h'},
        \ #{word: 'push', kind: 'f', menu: 'deploy.c'}]
  call complete(col('.') - 1, items)
  return ''
endfunction

function! s:Diff() abort
  call s:Open('previous.c')
  rightbelow vertical diffsplit deploy.c
  windo set foldlevel=9
  call feedkeys("10GVj", 'n')
endfunction

function! s:Workspace() abort
  call s:Open('notes.md')
  tabnew deploy.c
  setlocal spell foldcolumn=2 foldmethod=manual foldenable foldlevel=0
  5,8fold
  40vsplit notes.md
  setlocal nospell foldcolumn=0
  help help-writing
  resize 8
  wincmd b
  if has('nvim')
    luafile diagnostics.lua
  else
    call popup_create('Pushed to Frankfurt', #{line: 28, col: 6, border: [], title: ' Deploy '})
  endif
endfunction

function! s:Messages() abort
  for group in ['ErrorMsg', 'WarningMsg', 'MoreMsg', 'Question', 'Directory', 'NonText']
    execute 'echohl' group
    echo 'A message in' group
  endfor
  echohl None
endfunction

nnoremap 1 <Cmd>call <SID>Search()<CR>
nnoremap 2 <Cmd>call <SID>Select()<CR>
xnoremap 3 <Esc>12GOp<C-R>=<SID>Complete()<CR>
inoremap 4 <C-E><Esc>u<Cmd>call <SID>Diff()<CR>
xnoremap 5 <Esc><Cmd>call <SID>Workspace()<CR>
nnoremap 6 <Cmd>call <SID>Messages()<CR>

if has('nvim')
  set winborder=rounded
  autocmd FileType c lua vim.treesitter.start()
endif
