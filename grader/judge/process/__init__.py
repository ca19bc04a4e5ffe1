"""Starting a worker process, and talking to it."""

import os
import sys

from grader.judge.process.launcher import Launcher


def new_launcher(hash_seed: int = 0) -> Launcher:
    """Forking is safe on Linux only. GRADER_SPAWN=1 takes the other systems' way there too."""
    if sys.platform == "linux" and not os.environ.get("GRADER_SPAWN"):
        from grader.judge.process.forking import ForkingLauncher

        return ForkingLauncher(hash_seed)
    from grader.judge.process.spawning import SpawningLauncher

    return SpawningLauncher(hash_seed)
