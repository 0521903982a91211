"""The dialogs. Those about an open project are built as `Dialog(session, parent)`."""
