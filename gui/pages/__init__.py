"""The pages of the window. Each is built as `Page(session)` when it is first shown."""
