/// Each shell's script. It passes the line to `completions --next`, and shows the ``Completions``.
enum CompletionScript: String, CaseIterable {
  case bash, zsh, fish

  var text: String {
    switch self {
    case .bash:
      #"""
      # bash completion for tintproof

      _tintproof() {
        local words=() word last='' kind IFS=$'\n'
        # bash splits the line at = and : too, so those words are joined again.
        for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$2"; do
          if [[ ${#words[@]} -gt 0 && ($word == [=:] || $last == [=:]) ]]; then
            words[${#words[@]} - 1]+=$word
          else
            words+=("$word")
          fi
          last=$word
        done
        COMPREPLY=()
        {
          read -r kind
          while read -r word; do COMPREPLY+=("${word%%$'\t'*}"); done
        } < <(command tintproof completions --next -- "${words[@]}" 2>/dev/null)
        case $kind in
          files) kind='file' ;;
          folders) kind=directory ;;
          *) return ;;
        esac
        compopt -o filenames 2>/dev/null
        while read -r word; do COMPREPLY+=("$word"); done < <(compgen -A "$kind" -- "$2")
      }

      complete -F _tintproof tintproof

      """#
    case .zsh:
      #"""
      #compdef tintproof

      _tintproof() {
        local -a answer candidates
        local result=1
        answer=("${(@f)$(command tintproof completions --next -- \
          "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}" 2>/dev/null)}")
        compset -P 1 '--*='
        candidates=(${${answer[2,-1]//:/\\:}/$'\t'/:})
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
          set -l answer (command tintproof completions --next -- $words "$current" 2>/dev/null)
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
