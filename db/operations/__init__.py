"""What a user does to a project, for the window and the commands alike."""
