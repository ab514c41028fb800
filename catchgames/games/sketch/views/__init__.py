"""What each viewer of Catch Sketch sees and is offered."""
