"""These benchmarks measure speed side by side with other libraries. See docs/performance.md."""
