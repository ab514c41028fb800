"""What each viewer of Catch Phrase sees and is offered."""
