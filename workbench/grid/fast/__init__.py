"""The searches that work on arrays: the sweep for a few boards, the kernel for many, and annealing."""
