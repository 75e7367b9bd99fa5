#compdef rectree

local -a verbs subjects offered
local -A formats flags takes about
# generated: shell arrays
# end of generated

local previous=${words[CURRENT - 1]} verb word
for word in ${words[2,CURRENT - 1]}; do
    [[ -z $verb && -n ${flags[$word]} ]] && verb=$word
done
if [[ $PREFIX == --*=* ]]; then
    previous=${PREFIX%%=*}
    compset -P 1 '*='
fi

case ${takes[$previous]-no value} in
FILE) _files ;;
FORMAT) compadd -- ${=formats[$verb]} ;;
'no value')
    if [[ -z $verb && $PREFIX == -* ]]; then
        compadd -- --help --version
    elif [[ -z $verb ]]; then
        _describe -t verbs verb verbs
    elif [[ $PREFIX == -* ]]; then
        for word in ${=flags[$verb]}; do
            offered+=("$word:${about[$word]-What this verb takes.}")
        done
        _describe -t options option offered
    elif [[ $verb == check ]]; then
        _alternative 'rules:rule:(simple strict)' 'files:move list:_files'
    else
        _alternative 'subjects:subject:{_describe subject subjects}' \
            'files:program or trace:_files -g "*.(c|py|ipynb|jsonl)"'
    fi
    ;;
*) compadd -- ${=takes[$previous]} ;;
esac
