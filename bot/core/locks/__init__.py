"""These modules keep the maze of an open contest from being solved or shown too soon."""
