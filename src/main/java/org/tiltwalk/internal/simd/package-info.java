/**
 * The only code that uses the Vector API. Each group of kernels is an interface with a vector and a scalar implementation.
 * Start with {@code Simd}, which chooses between them, and {@code Kernels}, the elementwise loops.
 *
 * <p>Its parts: {@code matrix}, {@code path}, {@code spin}, {@code tree} and {@code wide}, each the kernels of one kind of work.
 *
 * <p>{@code Processor} reads the JVM's flags through {@code jdk.management}, since a virtual machine may hide FMA alone.
 *
 * <p>May use: the JDK alone.
 */
package org.tiltwalk.internal.simd;
