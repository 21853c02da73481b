import os

# Beside other test workers, torch's threads spend far longer waiting for each other than working.
os.environ.setdefault("OMP_NUM_THREADS", "1")
