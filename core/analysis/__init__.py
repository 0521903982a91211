"""Records held by columns, to be filtered, sorted and summarised while a person waits."""
