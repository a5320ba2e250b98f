# The timing loop of the Julia drivers. The protocol is in jmh/README.md.
using LinearAlgebra

const ARGUMENTS = Dict(split(word, "="; limit=2) for word in ARGS)
const SAMPLES = 5

function read_matrix(name)
    open(ARGUMENTS[name]) do file
        rows, columns = read(file, Int64), read(file, Int64)
        permutedims(read!(file, Matrix{Float64}(undef, columns, rows)))
    end
end

write_result(pairs...) = foreach(((key, value),) -> println("@$key $value"), pairs)

"The folder that an environment variable names. Without it, reports the peer as missing and exits."
function peer_folder(variable)
    folder = get(ENV, variable, "")
    if !isdir(folder)
        write_result("missing" => "$variable names no folder")
        exit()
    end
    folder
end

function seconds_a_call(call::F, duration) where {F}
    calls = 0
    start = time_ns()
    while true
        Base.donotdelete(call())
        calls += 1
        elapsed = (time_ns() - start) / 1e9
        elapsed >= duration && return elapsed / calls
    end
end

"Screens every mode, then times the fastest afresh so that a lucky trial is not reported."
function race(modes, is_right, build)
    seconds = parse(Float64, ARGUMENTS["seconds"])
    trials = map(modes) do (name, call)
        is_right(call()) || error("$name gave a wrong answer")
        seconds_a_call(call, seconds) # Until its heap has settled, Julia pays for page faults.
        seconds_a_call(call, seconds / 5)
    end
    name, call = modes[argmin(trials)]
    seconds_a_call(call, seconds)
    samples = [seconds_a_call(call, seconds / SAMPLES) for _ in 1:SAMPLES]
    write_result(
        "mode" => name,
        "tried" => join(first.(modes), "; "),
        "build" => "$build, Julia $VERSION",
        "samples" => join(samples, " "),
    )
end
