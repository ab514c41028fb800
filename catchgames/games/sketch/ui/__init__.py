"""Catch Sketch on the stage and in the lobby."""
