"""The routes of `spm play`. Each key opens its own few."""
