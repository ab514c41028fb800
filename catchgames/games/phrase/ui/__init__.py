"""Catch Phrase on the stage and in the lobby."""
