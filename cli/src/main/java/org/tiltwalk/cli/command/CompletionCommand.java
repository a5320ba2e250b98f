package org.tiltwalk.cli.command;

import org.tiltwalk.cli.io.Streams;
import picocli.AutoComplete;

/** Prints a script that completes commands, families and options. */
public final class CompletionCommand implements Action {
    private final Menu commands;

    public CompletionCommand(Menu commands) {
        this.commands = commands;
    }

    @Override
    public void run(Streams streams) {
        streams.print(AutoComplete.bash("tiltwalk", commands.tree()));
    }

    @Override
    public boolean computes() {
        return false;
    }

    @Override
    public String example() {
        return "> tiltwalk.bash && source tiltwalk.bash";
    }
}
