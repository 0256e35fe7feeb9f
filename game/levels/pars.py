"""Points a go in each stage, for good aim and no charms. `tools.calibrate_arcade --stages --write` writes this."""

PARS: dict[str, int] = {}
