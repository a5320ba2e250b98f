# Maximum-entropy sampling by R's sampling package. The protocol is in jmh/README.md.
words <- strsplit(commandArgs(trailingOnly = TRUE), "=", fixed = TRUE)
arguments <- setNames(lapply(words, function(word) paste(word[-1], collapse = "=")), sapply(words, `[`, 1))

if (!requireNamespace("sampling", quietly = TRUE)) {
  cat("@missing R cannot load sampling\n")
  quit()
}

input <- file(arguments$targets, "rb")
units <- readBin(input, "integer", 4, endian = "little")[1]
targets <- readBin(input, "double", units, endian = "little")
close(input)
size <- round(sum(targets))

if (arguments$task == "fitAndDraw") {
  mode <- "UPmaxentropy"
  is_right <- function(draw) sum(draw) == size
} else {
  mode <- "UPmaxentropypi2"
  is_right <- function(pairs) abs(sum(pairs) / size^2 - 1) < 1e-3
}
call <- getExportedValue("sampling", mode)

seconds_a_call <- function(duration) {
  calls <- 0
  start <- Sys.time()
  repeat {
    answer <<- call(targets)
    calls <- calls + 1
    elapsed <- as.numeric(Sys.time() - start, units = "secs")
    if (elapsed >= duration) return(elapsed / calls)
  }
}

seconds <- as.numeric(arguments$seconds)
first <- seconds_a_call(seconds / 10)
if (!is_right(answer)) stop(mode, " gave a wrong answer")
count <- min(5, floor(seconds / first))
samples <- if (count == 0) first else replicate(count, seconds_a_call(seconds / 5))
cat("@mode ", mode, "\n", sep = "")
cat("@build sampling ", format(packageVersion("sampling")), ", R ", format(getRversion()), "\n", sep = "")
cat("@samples", samples, "\n")
