"""What all fast code shares: compiling it (`kernels.jit`), and running it on every core."""

from workbench.kernels.chunks import Progress, cores, in_chunks, progress_bar, stop_point

__all__ = ["Progress", "cores", "in_chunks", "progress_bar", "stop_point"]
