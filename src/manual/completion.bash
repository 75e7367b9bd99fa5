# bash completion for rectree.

_rectree_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$current")
}

# Offers folders, and the files that match any of the patterns.
_rectree_files() {
    local pattern
    compopt -o filenames 2>/dev/null
    for pattern; do
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(
            compgen -o plusdirs -f -X "!$pattern" -- "$current"
        )
    done
}

_rectree() {
    local -a verbs subjects
    # shellcheck disable=SC2034 # only zsh can show `about`
    local -A formats flags takes about
    # generated: shell arrays
    # end of generated

    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} verb='' word
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $verb && $word && ${flags[$word]-} ]] && verb=$word
    done
    # bash splits --theme=dark into three words.
    [[ $current == = ]] && current=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

    COMPREPLY=()
    case ${takes[$previous]-no value} in
    FILE) _rectree_files '*' ;;
    FORMAT) [[ $verb ]] && _rectree_words "${formats[$verb]}" ;;
    'no value')
        if [[ -z $verb ]]; then
            _rectree_words "${verbs[*]%%:*} --help --version"
        elif [[ $current == -* ]]; then
            _rectree_words "${flags[$verb]}"
        elif [[ $verb == check ]]; then
            _rectree_words 'simple strict'
            _rectree_files '*'
        else
            _rectree_words "${subjects[*]%%:*}"
            _rectree_files '*.c' '*.py' '*.ipynb' '*.jsonl'
        fi
        ;;
    *) _rectree_words "${takes[$previous]}" ;;
    esac
}

complete -F _rectree rectree
