"""The lab without its screen: knobs, presets, and the simulations that they call for."""
