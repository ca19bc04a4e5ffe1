"""What ends a test without being the test's to catch."""

from typing import ClassVar


class Refused(BaseException):
    """The test uses an idiom that cannot cross between processes, which is no student's fault."""

    # Kept, since a test's clean-up may raise something else in its place.
    raised: ClassVar[list[BaseException]] = []

    def __init__(self, idiom: str) -> None:
        super().__init__(idiom)
        self.raised.append(self)


class Broken(BaseException):
    """The other side has gone, or sent what is no message."""
