"""A package, so that these tests share one browser and close it before any others run."""
