"""Picture Quiz's scenes, sheets and lobby tile."""
