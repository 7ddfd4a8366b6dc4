"""One file a feature. A request in, replies out, as plain values."""
