"""The domain model that the engine and the log formats share: events, zones and game logs."""
