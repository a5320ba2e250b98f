"""What `tiltwalk sample dpp POINTS --size K` does, as a whole NumPy and SciPy script: dpp_script.py POINTS K"""

import sys

try:
    import numpy as np
    from scipy.spatial.distance import pdist, squareform
except ModuleNotFoundError as error:
    print(f"@missing Python cannot import {error.name}", file=sys.stderr)
    sys.exit()

k = int(sys.argv[2])
random = np.random.default_rng(1)
distances = pdist(np.loadtxt(sys.argv[1], delimiter=","))
kernel = squareform(np.exp(-0.5 * (distances / np.median(distances)) ** 2))
np.fill_diagonal(kernel, 1)
values, vectors = np.linalg.eigh(kernel)
values = values.clip(0)

# polynomials[j, i] is the elementary symmetric polynomial of degree j in the first i eigenvalues.
polynomials = np.zeros((k + 1, len(values) + 1))
polynomials[0] = 1
for degree in range(1, k + 1):
    polynomials[degree, 1:] = (values * polynomials[degree - 1, :-1]).cumsum()
chosen = [len(values)]
for row in polynomials[:0:-1]:
    chosen.append(row.searchsorted(random.random() * row[chosen[-1]]) - 1)

basis = vectors[:, chosen[1:]]
items = []
for _ in range(k):
    leverages = (basis**2).sum(axis=1)
    items.append(random.choice(len(basis), p=leverages / leverages.sum()))
    basis -= np.outer(basis @ basis[items[-1]], basis[items[-1]] / leverages[items[-1]])
print(*sorted(items))
