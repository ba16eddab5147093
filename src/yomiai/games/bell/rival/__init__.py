"""The rival: a CPU that forecasts a person's play, and leans on that only as far as is safe.

The server imports `history`, `plan` and `seat`. The rest needs NumPy or the solver, and runs in
workers.
"""
