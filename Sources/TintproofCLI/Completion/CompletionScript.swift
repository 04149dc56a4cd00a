/// Each shell's script. It passes the line to `completions --next`, and shows the ``Completions``.
enum CompletionScript: String, CaseIterable {
  case bash, zsh, fish

  var text: String {
    switch self {
    case .bash:
      #"""
      # bash completion for tintproof

      # Splits the line before the cursor into `words`, and removes their quotes. It runs and
      # expands nothing. `quote` is the quote that is still open, and `escaped` a last backslash.
      _tintproof_split() {
        local line=${COMP_LINE:0:COMP_POINT} word='' started='' char index
        for ((index = 0; index < ${#line}; index++)); do
          char=${line:index:1}
          if [[ $escaped ]]; then
            word+=$char escaped=''
          elif [[ $char == \\ && $quote != \' ]]; then
            escaped=$char
          elif [[ $char == "$quote" ]]; then
            quote=''
          elif [[ ! $quote && $char == [\"\'] ]]; then
            quote=$char
          elif [[ ! $quote && $char == [[:space:]] ]]; then
            [[ $started ]] && words+=("$word")
            word='' started=''
            continue
          else
            word+=$char
          fi
          started=yes
        done
        words+=("$word")
      }

      # Offers the word $1: what is typed stays, and the rest is quoted to suit the open quote.
      # bash's own quoting is not enough, as it leaves $ and ` bare in a word that is not a file.
      _tintproof_offer() {
        [[ $1 == "$value"* ]] || return
        local rest=${1:${#value}} text='' char index
        for ((index = 0; index < ${#rest}; index++)); do
          char=${rest:index:1}
          case $quote$char in
            \'\') text+="'\\''" ;;
            \"!) text+='"\!"' ;;
            \"[\"\$\`\\]) text+=\\$char ;;
            [\"\']?) text+=$char ;;
            *) printf -v char %q "$char" && text+=$char ;;
          esac
        done
        # bash closes the quote, unless the word seems to end with it already.
        [[ $quote && $text == *"$quote" ]] && text+=$quote
        COMPREPLY+=("${typed%"$escaped"}$text")
      }

      _tintproof() {
        local typed=$2 words=() quote='' escaped='' value kind word
        _tintproof_split
        value=${words[${#words[@]} - 1]}
        [[ $value == --*=* ]] && value=${value#*=}
        COMPREPLY=()
        {
          read -r kind
          while IFS= read -r word; do _tintproof_offer "${word%%$'\t'*}"; done
        } < <(command tintproof completions --next --quoting -- "${words[@]:1}" 2>/dev/null)
        # If no path matches as it is written, bash tries too, and expands ~ and variables.
        case $kind in
          files) compopt -o default 2>/dev/null ;;
          folders) compopt -o dirnames 2>/dev/null ;;
          *) return ;;
        esac
        while IFS= read -r -d '' word; do
          if [[ -d $word ]]; then
            _tintproof_offer "$word/"
          elif [[ $kind == files && -e $word ]]; then
            _tintproof_offer "$word"
          fi
        done < <(shopt -u failglob; printf '%s\0' "$value"*)
        [[ ${COMPREPLY[0]-} == */ ]] && compopt -o nospace 2>/dev/null
        # When the words are only listed, show each path without its folder.
        [[ $COMP_TYPE == 63 ]] && compopt -o filenames 2>/dev/null
        return 0
      }

      complete -F _tintproof tintproof

      """#
    case .zsh:
      #"""
      #compdef tintproof

      _tintproof() {
        local -a answer candidates
        local result=1
        answer=("${(@f)$(command tintproof completions --next --quoting -- \
          "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}" 2>/dev/null)}")
        compset -P 1 '--*='
        candidates=(${${${answer[2,-1]//\\/\\\\}//:/\\:}/$'\t'/:})
        _describe 'argument' candidates && result=0
        case $answer[1] in
          files) _files && result=0 ;;
          folders) _files -/ && result=0 ;;
        esac
        return result
      }

      # The file is either loaded from $fpath at the first Tab, or sourced.
      if [[ $funcstack[1] == _tintproof ]]; then
        _tintproof "$@"
      else
        compdef _tintproof tintproof
      fi

      """#
    case .fish:
      #"""
      # fish completion for tintproof

      function __tintproof_complete
          set -l words (commandline -opc)
          set -e words[1]
          set -l current (commandline -ct | string unescape)
          set -l option (string match -r -- '^--[^=]*=' "$current")
          set -l value (string replace -r -- '^--[^=]*=' '' "$current")
          set -l answer (command tintproof completions --next --quoting -- $words "$current" 2>/dev/null)
          switch "$answer[1]"
              case files
                  set -a answer (__fish_complete_path "$value")
              case folders
                  set -a answer (__fish_complete_directories "$value")
          end
          set -e answer[1]
          string join \n -- "$option"$answer
      end

      complete -c tintproof -f -a '(__tintproof_complete)'

      """#
    }
  }
}
