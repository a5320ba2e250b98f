package org.tiltwalk.dpp.greedy;

/**
 * The gains of the determinant: the span of the items picked so far, in a kernel's feature space. An item's residual is the
 * share of its squared length that lies outside the span: 1 before any pick, and 0 once nothing about it is new.
 */
public interface Span extends DiminishingGains {}
