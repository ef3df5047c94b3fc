# shellcheck shell=bash
# Bash completion, from the program's own --help.

_tribeam() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words help
    if ((COMP_CWORD == 1)); then
        words="run basic export info volumes slideshow regress bench core --help --version"
    else
        help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
        if [[ $current == -* ]]; then
            words=$(grep -oE -- '--[a-z][a-z-]*' <<<"$help")
        elif [[ $previous =~ ^--[a-z-]+$ ]]; then
            words=$(grep -oE -- "$previous [a-z0-9]+(\|[a-z0-9]+)+" <<<"$help" | cut -d ' ' -f 2 | tr '|' ' ')
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$current")
}

complete -o default -F _tribeam tribeam
