"""The one error that is the input's fault and not lrviz's."""


class InputError(ValueError):
    """Input that lrviz cannot use. The message names the cause and is shown as it stands."""
