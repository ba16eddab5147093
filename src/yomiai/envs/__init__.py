"""The games as PettingZoo environments. They need the extra: `pip install ".[envs]"`."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError('the environments need PettingZoo: pip install ".[envs]" in a clone')
