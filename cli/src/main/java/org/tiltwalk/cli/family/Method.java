package org.tiltwalk.cli.family;

import org.tiltwalk.method.SamplingMethod;

/** The name by which {@code DppFamily} asks for the walk. */
public final class Method {
    public static final String WALK = SamplingMethod.WALK.toString();

    private Method() {}
}
