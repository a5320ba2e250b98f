# Determinantal.jl's later k-DPP draws: the projection step alone.
using TOML
include("timing.jl")

const PACKAGE = peer_folder("TILTWALK_DETERMINANTAL")
# The samplers need only the standard library, so the package's dependencies need not be installed.
include(joinpath(PACKAGE, "src", "sampling.jl"))

function leading_eigenvectors(symmetric, k)
    n = size(symmetric, 1)
    eigen(Symmetric(symmetric), (n - k + 1):n).vectors
end

function projection_basis(k)
    ARGUMENTS["task"] == "dense" && return leading_eigenvectors(read_matrix("kernel"), k)
    features = read_matrix("features")
    basis = features * leading_eigenvectors(features' * features, k)
    basis ./ norm.(eachcol(basis))'
end

function main()
    k = parse(Int, ARGUMENTS["k"])
    basis = projection_basis(k)
    # Each k-DPP draw picks its own eigenvectors, so leverage scores cannot be kept between draws.
    modes = ["sample_pdpp" => () -> sample_pdpp(basis), "sample_pdpp_ar" => () -> sample_pdpp_ar(basis)]
    version = TOML.parsefile(joinpath(PACKAGE, "Project.toml"))["version"]
    race(modes, items -> length(unique(items)) == k, "Determinantal.jl $version")
end

main()
