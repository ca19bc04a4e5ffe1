"""Readying large libraries before any case, so that they cost a student nothing and work confined.

A case may start no process and read no system file, so whatever needs those is done or turned off
here. None of it may leave a thread running, as the fork server forks afterwards.
"""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_ENVIRONMENT = {
    "JOBLIB_MULTIPROCESSING": "0",  # any n_jobs then means one
    "JE_ARROW_MALLOC_CONF": "background_thread:false",  # pandas loads pyarrow if it is there
    "MATPLOTLIBRC": os.devnull,
    "MPLBACKEND": "agg",
    "MPL_IGNORE_SYSTEM_FONTS": "1",
}
# What these load only on first use. A version that lacks one goes without.
_PARTS = {
    "matplotlib": "pyplot backends.backend_agg backends.backend_pdf backends.backend_svg",
    "pandas": "core.methods.to_dict core.reshape.reshape io.formats.csvs io.formats.string",
    "scipy": "cluster fft integrate interpolate linalg ndimage optimize signal sparse spatial "
    "special stats",
    "sklearn": "cluster compose datasets decomposition discriminant_analysis dummy ensemble "
    "feature_extraction feature_selection impute inspection linear_model manifold metrics mixture "
    "model_selection naive_bayes neighbors neural_network pipeline preprocessing svm tree",
    "torch": "_dynamo profiler._cupti_monitor utils.serialization",  # optimizers load the first
}


def load(imports: Collection[str], scratch: str) -> None:
    os.environ.update(_ENVIRONMENT, TORCHINDUCTOR_CACHE_DIR=scratch)
    with _font_cache():
        for name in imports:
            import_module(name)
        # Another library may bring matplotlib along, as seaborn does.
        for name in sorted({*imports, *sys.modules.keys() & {"matplotlib"}} & _PARTS.keys()):
            for part in _PARTS[name].split():
                with suppress(ImportError):
                    import_module(f"{name}.{part}")
    for name, adapt in (("matplotlib", _matplotlib), ("sklearn", _sklearn), ("torch", _torch)):
        if name in sys.modules:
            adapt(sys.modules[name])


@contextmanager
def _font_cache() -> Iterator[None]:
    """Matplotlib's list of fonts is kept beside our bytecode, where that may be written."""
    kept = Path(__file__).with_name("__pycache__") / "matplotlib"
    with suppress(OSError):
        if find_spec("matplotlib"):
            kept.mkdir(parents=True, exist_ok=True)
        for lock in kept.glob("*-lock"):  # left by a worker that was ended while it wrote
            lock.unlink()
    if os.access(kept, os.W_OK):
        os.environ["MPLCONFIGDIR"] = str(kept)
        yield
    else:
        with tempfile.TemporaryDirectory() as os.environ["MPLCONFIGDIR"]:
            yield


def _matplotlib(matplotlib: Any) -> None:
    # Older versions list the system's fonts too, which a case could not open.
    fonts, own = matplotlib.font_manager.fontManager, matplotlib.get_data_path()
    fonts.ttflist = [font for font in fonts.ttflist if font.fname.startswith(own)]
    # There is no window to show, whichever backend the code asks for.
    matplotlib.use = lambda *arguments, **settings: None
    matplotlib.backend_bases.FigureManagerBase.show = lambda manager: None
    if "pandas" in sys.modules:
        with suppress(ImportError):
            import_module("pandas.plotting._matplotlib")


def _sklearn(sklearn: Any) -> None:
    """Its first fit looks for thread pools, in /proc and by running programs."""
    import_module("sklearn.cluster").KMeans(1, n_init=1, random_state=0).fit([[0.0], [1.0]])


def _torch(torch: Any) -> None:
    # The first of each reads what the processor can do from /proc and /sys.
    torch.ones(32, 32) @ torch.ones(32, 32)
    torch.nn.functional.conv2d(torch.ones(2, 2, 32, 32), torch.ones(2, 2, 3, 3))
    loader = torch.utils.data.DataLoader
    initialize = loader.__init__

    def without_workers(self: Any, *arguments: Any, **settings: Any) -> None:
        initialize(self, *arguments, **settings)
        vars(self).update(num_workers=0, persistent_workers=False, timeout=0)

    loader.__init__ = without_workers
    loader.check_worker_number_rationality = lambda self: None
