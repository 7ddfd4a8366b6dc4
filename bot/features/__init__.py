"""Each feature has one folder, with its commands, options, worker jobs and web API."""
