# shellcheck shell=bash
# Sourced: is_small_job ARGUMENTS... succeeds if that command line is sure to end too soon for SIMD or C2 to pay off.

# A NUL byte marks a compressed or binary file, whose size says little about its rows.
is_small_text() {
  local LC_ALL=C lines=()
  # read succeeds only if it stops before the end: at a NUL, or at the limit.
  [[ -f $1 && -r $1 ]] && ! IFS=$'\n\r' read -r -d '' -n 262145 -a lines <"$1" && ((${#lines[@]} <= 1024))
}

is_small_job() {
  local word previous='' files=0
  case "${1:-} ${2:-}" in
    *' ising') return 1 ;;
    'sample '* | 'best '* | 'marginals '* | 'count '* | 'score '*) shift 2 ;;
    'shuffle '* | 'rerank '*) shift ;;
    *) return 1 ;;
  esac
  for word; do
    if [[ $word == --*=* ]]; then
      previous=${word%%=*} word=${word#*=}
    fi
    case $previous in
      --method | --solver | --stats | --target) return 1 ;;
      --draws) [[ $word == [0-9] || $word == 10 ]] || return 1 ;;
      --size | --expected-size) [[ $word == [0-9] || $word == [1-4][0-9] || $word == 50 ]] || return 1 ;;
      --kernel) [[ $word == cosine || $word == gaussian || $word == linear ]] || return 1 ;;
      --output | --plot) ;;
      *)
        if [[ $word == - || -e $word ]]; then
          [[ $word != - && $word != /dev/* ]] && is_small_text "$word" || return 1
          files=1
        fi
        ;;
    esac
    [[ $word != --pairs ]] || return 1
    previous=$word
  done
  # With no file, rerank serves requests from standard input.
  ((files))
}
