data {
  int<lower=1> rows;
  int<lower=1> columns;
  matrix[rows, columns] design;
  array[rows] int<lower=0, upper=1> response;
}
parameters {
  vector[columns] coefficients;
}
model {
  coefficients ~ normal(0, 10);
  response ~ bernoulli_logit_glm(design, 0, coefficients);
}
