#!/bin/sh
# usage: conformance.sh TARGET [FLAG...]     as in: conformance.sh exec:./mylog --min-cases 300
# Runs the suite, fuzzes, and leaves the report in retcon-out/report even if either fails.
# The flags are those of `retcon run`. baseline.yaml is used if there is one.
set -u
target=$1
shift
if [ -f baseline.yaml ]; then set -- --baseline baseline.yaml "$@"; fi
set -- --target "$target" "$@"

# Fuzzing takes the flags that say how to reach and judge the log, but none that choose cases.
fuzz() {
    is_value=false
    for word; do
        shift
        if $is_value; then is_value=false; else
            case ${word%%=*} in
            --target | --baseline | --timeout | --deadline | --diagnose | --jobs | -j | \
                --client-config | -X | --control | --without)
                [ "$word" = "${word%%=*}" ] && is_value=true ;;
            --allow-other-topics | -X*) ;;
            *) continue ;;
            esac
        fi
        set -- "$@" "$word"
    done
    retcon fuzz "$@" --seed 1 --examples "${EXAMPLES:-200}" --out retcon-out/fuzz
}

status=0
rm -rf retcon-out
retcon run "$@" --out retcon-out/suite || status=$?
fuzz "$@" || status=$?
retcon report retcon-out/*/results.json --out retcon-out/report || status=$?
exit "$status"
