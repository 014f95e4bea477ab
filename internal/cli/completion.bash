# bash completion for parlor
_parlor() {
	local word flag current typed flags words lead i
	# Bash splits --mode=expert into three words, unless it is told not to.
	for ((i = 1; i <= COMP_CWORD; i++)); do
		word=${COMP_WORDS[i]}
		if [[ $word == = && $flag ]]; then
			current=
		elif ((i == COMP_CWORD)); then
			current=$word
		elif [[ $flag ]]; then
			flag=
		else
			case $word in
			@FLAGS_WITH_VALUES@) flag=$word ;;
			-*) ;;
			*) typed+=${typed:+ }$word ;;
			esac
		fi
	done
	if [[ $current == --*=* ]]; then
		flag=${current%%=*} lead=${current%%=*}= current=${current#*=}
	fi
	case $typed in
@FLAG_CASES@
	esac
	case $typed:$flag in
@VALUE_CASES@
	esac
	[[ $current == -* ]] && words=$flags
	COMPREPLY=($(compgen -P "$lead" -W "$words" -- "$current"))
}
complete -o default -F _parlor parlor
