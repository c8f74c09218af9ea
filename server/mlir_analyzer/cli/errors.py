class CommandError(Exception):
    """A command could not run. The message names the cause, and the exit status is 2."""
