"""What runs in a worker process: generate, read, solve and draw. Plain values in and out."""
